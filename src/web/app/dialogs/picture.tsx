import { ImageUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { LifeError } from '../../../core/util/errors.ts';
import { cellsOfPicture, fittingSide, scaledSize, type Size } from '../../../core/images/trace.ts';
import { roomOn, shadingOfPicture, widthWithin } from '../../../core/solve/still/shading.ts';
import { groupDigits, printable, quote } from '../../../core/util/text.ts';
import { Button } from '../ui/button.tsx';
import { Checkbox, CountField, Slider } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { useStillLife } from './lasting.ts';
import { type Made, make, place, Preview } from './preview.tsx';
import { useApp } from '../model/app.ts';

/** Of the longer side, in cells. A picture starts at a cell for each pixel, unless `first` or the board is smaller. */
const SIDES = { first: 128, most: 1024 };
const UNBOUNDED = { width: Infinity, height: Infinity };

export function PictureDialog({ given }: { given: File | undefined }): JSX.Element {
  const app = useApp();
  const chooser = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState(given);
  const [image, setImage] = useState<HTMLImageElement | 'unreadable'>();
  const [typedSide, setTypedSide] = useState(String(SIDES.first));
  const side = Number(typedSide);
  const [dither, setDither] = useState(false);
  const [invert, setInvert] = useState(false);
  const [lasts, setLasts] = useState(false);

  useEffect(() => {
    if (!file) return undefined;
    const loading = new Image();
    loading.onload = () => {
      setImage(loading);
      const room = app.frames.state.peek()?.board ?? UNBOUNDED;
      setTypedSide(String(fittingSide(loading, room, SIDES.first)));
    };
    loading.onerror = () => setImage('unreadable');
    loading.src = URL.createObjectURL(file);
    return () => {
      loading.onload = loading.onerror = null;
      URL.revokeObjectURL(loading.src);
    };
  }, [file]);

  const plain = useMemo((): Made => {
    if (image === 'unreadable')
      return { problem: `${quote(file?.name ?? '')} is no picture that the browser can read.` };
    if (!Number.isInteger(side) || side < 1 || side > SIDES.most)
      return { problem: `The longer side is a whole number of cells from 1 to ${groupDigits(SIDES.most)}.` };
    return image
      ? make(() => cellsOfPicture(pixelsOf(image, scaledSize(image, side)), { dither, invert }))
      : {};
  }, [image, file, side, dither, invert]);
  const shade = useMemo(() => {
    if (!lasts || !plain.cells || typeof image !== 'object') return undefined;
    const room = roomOn(app.frames.state.peek()?.board ?? null);
    const width = Math.min(scaledSize(image, side).width, widthWithin(image, room));
    const height = Math.max(1, Math.round((width * image.height) / image.width));
    return () => shadingOfPicture(pixelsOf(image, { width, height }), invert);
  }, [image, side, invert, lasts]);
  const made = useStillLife(shade) ?? plain;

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
      <div class="picture-size">
        <Slider
          label="Size"
          min={1}
          max={SIDES.most}
          value={side}
          reading={`${side} cells`}
          onChange={(slid) => setTypedSide(String(slid))}
        />
        <CountField label="Longer side" max={SIDES.most} value={typedSide} onChange={setTypedSide} />
      </div>
      <div class="row">
        <Checkbox label="Make it last" value={lasts} onChange={setLasts} />
        {!lasts && <Checkbox label="Dither greys" value={dither} onChange={setDither} />}
        <Checkbox label="Light is alive" value={invert} onChange={setInvert} />
      </div>
      <Preview made={made} />
    </FormDialog>
  );
}

function pixelsOf(image: HTMLImageElement, { width, height }: Size): ImageData {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', {
    willReadFrequently: true,
  });
  if (!context) throw new LifeError('the browser has no canvas to draw the picture on');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}
