// What has just been drawn, shown at once and until the worker's picture has it. So drawing never waits for a
// large pattern's step, and a cell that dies in the next generation is still seen.
import { signal } from '@preact/signals';
import type { Point } from '../../core/cells/geometry.ts';
import { attempt } from '../notices.ts';
import { nextFrame } from '../session.ts';

export interface Stroke {
  readonly from: Point;
  readonly to: Point;
  readonly state: number;
}

export const wetInk = signal<readonly Stroke[]>([]);

/** Call right after telling the editor of the stroke. */
export function showAtOnce(stroke: Stroke): void {
  wetInk.value = [...wetInk.peek(), stroke];
  const dry = (): void => void (wetInk.value = wetInk.peek().filter((wet) => wet !== stroke));
  // Each change is painted at the next repaint, so the one after that is the first that may lose the ink.
  attempt(nextFrame().then(() => requestAnimationFrame(dry)));
}
