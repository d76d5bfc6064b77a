import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { writePattern } from '../../../core/formats/write.ts';
import type { Cells } from '../../../core/cells/cells.ts';
import { createPattern } from '../../../core/pattern/pattern.ts';
import type { Size } from '../../../core/editor/view/camera.ts';
import type { Rule } from '../../../core/rules/rule.ts';
import { counted } from '../../../core/util/text.ts';
import { bitmapOfAll } from '../../render/bitmap.ts';
import { paintThumbnail } from '../../render/thumbnail.ts';
import { Problem } from '../ui/fields.tsx';
import { messageOf } from '../../util/wording.ts';
import { COMMANDS } from '../../../core/editor/commands/commands.ts';
import { type App, useApp } from '../model/app.ts';

export function paintCells(canvas: HTMLCanvasElement, cells: Cells, under: Rule, room: Size): void {
  const bitmap = bitmapOfAll(cells, room);
  if (bitmap) paintThumbnail(canvas, bitmap, under, room);
}

/** Cells that were made from something, or the reason why they could not be. */
export interface Made {
  readonly cells?: Cells;
  readonly problem?: string;
  /** How much is done, while they are being made. */
  readonly share?: number;
}

export function make(makeCells: () => Cells): Made {
  try {
    return { cells: makeCells() };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

export function Preview({ made: { cells, problem, share } }: { made: Made }): JSX.Element {
  const { rule } = useApp().frames;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const frame = canvas.current?.parentElement;
    if (!canvas.current || !frame || !cells) return;
    paintCells(canvas.current, cells, rule.peek(), {
      width: frame.clientWidth - 16,
      height: frame.clientHeight - 16,
    });
  }, [cells]);
  const box = cells?.box;
  return (
    <figure>
      <div class="preview">
        {box && <canvas ref={canvas} role="img" aria-label="Preview" />}
        {share !== undefined && <progress aria-label="Progress" value={share} />}
      </div>
      <figcaption class="hint">
        {box
          ? `${box.width} × ${box.height}, ${counted(cells.population, 'live cell')}`
          : share === undefined
            ? 'No live cells yet'
            : 'Drawing a still life…'}
      </figcaption>
      <Problem text={problem} />
    </figure>
  );
}

export function place(app: App, { cells }: Made): Promise<void> {
  return COMMANDS.paste(app, {
    text: writePattern(createPattern({ cells, rule: app.frames.rule.value }), 'rle'),
  });
}
