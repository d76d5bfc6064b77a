import { nearestLiveCell } from '../../../core/editor/view/aim.ts';
import type { Pixel } from '../../../core/editor/view/camera.ts';
import { wheelDoublings } from '../../util/wheel.ts';
import type { App } from '../model/app.ts';

/** How far from the pointer cells are looked for, in CSS pixels. */
const REACH = 40;

export function attachWheel(app: App, host: HTMLElement, pixelOf: (event: MouseEvent) => Pixel): void {
  const doublingsOf = wheelDoublings();
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const doublings = doublingsOf(event);
    if (doublings !== 0)
      app.view.zoom(doublings, doublings < 0 ? aimedAt(app, pixelOf(event)) : pixelOf(event));
  };
  host.addEventListener('wheel', onWheel, { passive: false });
}

/** Far out, missing a speck by a pixel would lose it within a few notches, so the nearest one is taken. */
function aimedAt({ view, frames }: App, pointer: Pixel): Pixel {
  const bitmap = frames.bitmap.value;
  if (!bitmap || view.detail === 0) return pointer;
  const reach = REACH * 2 ** (view.detail - bitmap.viewport.zoom);
  const cell = nearestLiveCell(bitmap.viewport, bitmap.tints, view.cellAt(pointer), reach);
  if (!cell) return pointer;
  // A doubling about this point brings the speck half-way to the pointer.
  const { x, y } = view.middleOf(cell);
  return { x: 1.5 * x - pointer.x / 2, y: 1.5 * y - pointer.y / 2 };
}
