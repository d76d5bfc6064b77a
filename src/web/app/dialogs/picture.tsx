import { ImageUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { LifeError } from '../../../core/util/errors.ts';
import { cellsOfPicture } from '../../../core/images/trace.ts';
import { printable, quote } from '../../../core/util/text.ts';
import { Button } from '../ui/button.tsx';
import { Checkbox, Slider } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { type Made, make, place, Preview } from './preview.tsx';
import { useApp } from '../model/app.ts';

/** Of the longer side, in cells. A picture no larger than `first` starts at a cell for each pixel. */
const SIDES = { first: 128, most: 1024 };

export function PictureDialog({ given }: { given: File | undefined }): JSX.Element {
  const app = useApp();
  const chooser = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState(given);
  const [image, setImage] = useState<HTMLImageElement | 'unreadable'>();
  const [side, setSide] = useState(SIDES.first);
  const [dither, setDither] = useState(false);
  const [invert, setInvert] = useState(false);

  useEffect(() => {
    if (!file) return undefined;
    const loading = new Image();
    loading.onload = () => {
      setImage(loading);
      setSide(Math.min(SIDES.first, Math.max(loading.width, loading.height)));
    };
    loading.onerror = () => setImage('unreadable');
    loading.src = URL.createObjectURL(file);
    return () => {
      loading.onload = loading.onerror = null;
      URL.revokeObjectURL(loading.src);
    };
  }, [file]);

  const made = useMemo((): Made => {
    if (image === 'unreadable')
      return { problem: `${quote(file?.name ?? '')} is no picture that the browser can read.` };
    return image ? make(() => cellsOfPicture(pixelsOf(image, side), { dither, invert })) : {};
  }, [image, file, side, dither, invert]);

  return (
    <FormDialog title="Picture" verb="Place" isDisabled={!made.cells?.box} onSubmit={() => place(app, made)}>
      <div class="chooser">
        <Button label="Choose a picture" icon={ImageUp} showsLabel onClick={() => chooser.current?.click()} />
        <span class="hint">{printable(file?.name ?? '')}</span>
        <input
          ref={chooser}
          type="file"
          accept="image/*"
          hidden
          onChange={({ currentTarget }) => setFile(currentTarget.files?.[0] ?? file)}
        />
      </div>
      <Slider
        label="Size"
        min={1}
        max={SIDES.most}
        value={side}
        reading={`${side} cells`}
        onChange={setSide}
      />
      <div class="row">
        <Checkbox label="Dither greys" value={dither} onChange={setDither} />
        <Checkbox label="Light is alive" value={invert} onChange={setInvert} />
      </div>
      <Preview made={made} />
    </FormDialog>
  );
}

function pixelsOf(image: HTMLImageElement, longerSide: number): ImageData {
  const scale = longerSide / Math.max(image.width, image.height);
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', {
    willReadFrequently: true,
  });
  if (!context) throw new LifeError('the browser has no canvas to draw the picture on');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}
