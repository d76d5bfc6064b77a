import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { GLYPH_HEIGHT } from '../../../core/lettering/font.ts';
import { cellsOfText, fontCovers } from '../../../core/lettering/lettering.ts';
import { roomOn, shadingOfCells, TEXT_SCALE } from '../../../core/solve/still/shading.ts';
import { Checkbox, Slider } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { useStillLife } from './lasting.ts';
import { make, place, Preview } from './preview.tsx';
import { cellsInSystemFont } from './system-font.ts';
import { useApp } from '../model/app.ts';

export function TextDialog(): JSX.Element {
  const app = useApp();
  const [text, setText] = useState('');
  const [scale, setScale] = useState(1);
  const [lasts, setLasts] = useState(false);
  const [direction, setDirection] = useState<'ltr' | 'rtl'>('ltr');
  // One font writes all of the text, since joining and direction reach across characters.
  const plain = useMemo(
    () =>
      make(() => (fontCovers(text) ? cellsOfText(text, scale) : cellsInSystemFont(text, scale, direction))),
    [text, scale, direction],
  );
  const shade = useMemo(() => {
    const { cells } = plain;
    return lasts && cells?.box ? () => shadingOfCells(cells) : undefined;
  }, [plain, lasts]);
  const made = useStillLife(shade) ?? plain;
  /** The form, where Enter came before the still life did. */
  const sent = useRef<HTMLFormElement | null>(null);
  useEffect(() => {
    if (made.share !== undefined) return;
    if (made.cells?.box) sent.current?.requestSubmit();
    sent.current = null;
  }, [made]);
  const makeLast = (isOn: boolean): void => {
    setLasts(isOn);
    if (!isOn || scale >= TEXT_SCALE.least) return;
    const room = roomOn(app.frames.state.peek()?.board ?? null);
    const { width = 0n, height = BigInt(GLYPH_HEIGHT * scale) } = plain.cells?.box ?? {};
    const fitting = Math.floor(scale * Math.min(room.width / Number(width), room.height / Number(height)));
    setScale(Math.max(scale, Math.min(TEXT_SCALE.usual, fitting)));
  };
  return (
    <FormDialog title="Text" verb="Place" isDisabled={!made.cells?.box} onSubmit={() => place(app, made)}>
      <label class="field">
        Words
        <textarea
          rows={2}
          dir="auto"
          value={text}
          placeholder="Shift+Enter starts a new line"
          onInput={({ currentTarget }) => {
            sent.current = null;
            setText(currentTarget.value);
            setDirection(currentTarget.matches(':dir(rtl)') ? 'rtl' : 'ltr');
          }}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
            event.preventDefault();
            if (made.cells?.box) event.currentTarget.form?.requestSubmit();
            else if (made.share !== undefined) sent.current = event.currentTarget.form;
          }}
        />
      </label>
      <Slider label="Size" min={1} max={12} value={scale} reading={`${scale}×`} onChange={setScale} />
      <Checkbox label="Make it last" value={lasts} onChange={makeLast} />
      <Preview made={made} />
    </FormDialog>
  );
}
