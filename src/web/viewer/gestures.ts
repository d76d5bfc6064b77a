// Panning and zooming. The wheel and one finger belong to the page, except in full screen.
import type { Pixel } from '../../core/editor/view/camera.ts';
import type { PageView } from '../app/model/view.ts';
import { wheelDoublings } from '../util/wheel.ts';

export function attachGestures(
  host: HTMLElement,
  view: PageView,
  isFullScreen: () => boolean,
  signal: AbortSignal,
): void {
  const options = { signal, passive: false };
  const pixelOf = ({ clientX, clientY }: MouseEvent | Touch): Pixel => {
    const { left, top } = host.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  /** The middle of the pointers, and how far apart they were at the last doubling. */
  let held: (Pixel & { spread: number }) | undefined;
  const moveTo = ([first, second = first]: readonly Pixel[]): void => {
    const middle = { x: Math.round((first.x + second.x) / 2), y: Math.round((first.y + second.y) / 2) };
    const spread = Math.max(1, Math.hypot(first.x - second.x, first.y - second.y));
    held ??= { ...middle, spread };
    if (held.x !== middle.x || held.y !== middle.y) view.pan(held.x - middle.x, held.y - middle.y);
    const doublings = Math.round(Math.log2(held.spread / spread));
    if (doublings !== 0) view.zoom(doublings, middle);
    held = { ...middle, spread: held.spread / 2 ** doublings };
  };

  const onPointer = (event: PointerEvent): void => {
    if (event.pointerType === 'touch') return;
    if (event.type === 'pointerdown' && event.button === 0) {
      host.setPointerCapture(event.pointerId);
      held = undefined;
    }
    if (host.hasPointerCapture(event.pointerId)) moveTo([pixelOf(event)]);
  };
  for (const type of ['pointerdown', 'pointermove'] as const) host.addEventListener(type, onPointer, options);

  const onTouch = (event: TouchEvent): void => {
    const fingers = Array.from(event.touches, pixelOf);
    if (event.type !== 'touchmove') held = undefined;
    if (fingers.length < (isFullScreen() ? 1 : 2)) return;
    if (event.cancelable) event.preventDefault();
    moveTo(fingers);
  };
  for (const type of ['touchstart', 'touchmove', 'touchend'] as const)
    host.addEventListener(type, onTouch, options);

  const doublingsOf = wheelDoublings();
  const onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey && !isFullScreen()) return;
    event.preventDefault();
    const doublings = doublingsOf(event);
    if (doublings !== 0) view.zoom(doublings, pixelOf(event));
  };
  host.addEventListener('wheel', onWheel, options);
}
