// The mouse, a pen and fingers on the board.
import type { Button } from '../../core/editor/editor.ts';
import type { Point } from '../../core/cells/geometry.ts';
import type { Pixel } from '../../core/playback/camera.ts';
import { act, state } from '../session.ts';
import { showAtOnce } from './ink.ts';
import { keyboardCursor } from './keyboard.ts';
import { cellAt, isPanning, panBy, pointedCell, zoomBy } from './view.ts';

/** What the pointers that are down are doing. It hears of every move, and ends when the first of them lifts. */
interface Drag {
  move(pixels: readonly Pixel[]): void;
  end(): void;
}

/** A finger draws only once it has moved this far or lifted, since a second one may be on its way to pinch. */
const TOUCH_SLOP = 10;
/** The scroll of one notch of a wheel; a touchpad's pinch comes in far smaller amounts. */
const SCROLL_PER_DOUBLING = { wheel: 100, pinch: 40 };
const PIXELS_PER_SCROLL_LINE = 34;

export function attachPointer(host: HTMLElement): void {
  const down = new Map<number, Pixel>();
  let drag: Drag | undefined;
  const pixelOf = ({ clientX, clientY }: MouseEvent): Pixel => {
    const { left, top } = host.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const endDrag = (): void => {
    drag?.end();
    drag = undefined;
  };

  host.addEventListener('pointerdown', (event) => {
    const pixel = pixelOf(event);
    host.setPointerCapture(event.pointerId);
    keyboardCursor.value = undefined;
    down.set(event.pointerId, pixel);
    if (down.size > 1) {
      act(({ editor }) => editor.release());
      drag = pinch([...down.values()]);
    } else if (event.button === 1 || (event.button === 0 && isPanning.peek())) {
      drag = pan(pixel);
    } else if (event.pointerType === 'touch') {
      drag = hesitate(pixel);
    } else if (event.button === 0 || event.button === 2 || event.button === 5) {
      // Button 5 is a pen's eraser.
      drag = useTool(pixel, event.button === 0 ? 'primary' : 'secondary');
    }
  });

  host.addEventListener('pointermove', (event) => {
    if (!down.has(event.pointerId)) return hover(pixelOf(event));
    // The browser merges a frame's moves into one. Its parts keep a fast curve from becoming a chord.
    const parts = 'getCoalescedEvents' in event ? event.getCoalescedEvents() : [];
    for (const part of parts.length > 0 ? parts : [event]) {
      down.set(event.pointerId, pixelOf(part));
      drag?.move([...down.values()]);
    }
  });

  for (const type of ['pointerup', 'pointercancel'] as const) {
    host.addEventListener(type, (event) => {
      down.delete(event.pointerId);
      endDrag();
    });
  }
  host.addEventListener('pointerleave', () => (pointedCell.value = keyboardCursor.peek()));
  host.addEventListener('contextmenu', (event) => event.preventDefault());
  // The middle button would start the browser's own scrolling.
  host.addEventListener('mousedown', (event) => event.button === 1 && event.preventDefault());

  let scrolled = 0;
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const scale = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_SCROLL_LINE;
    const amount = (-event.deltaY * scale) / SCROLL_PER_DOUBLING[event.ctrlKey ? 'pinch' : 'wheel'];
    scrolled = amount * scrolled < 0 ? amount : scrolled + amount;
    if (Math.abs(scrolled) < 0.5) return;
    zoomBy(Math.sign(scrolled), pixelOf(event));
    scrolled = 0;
  };
  host.addEventListener('wheel', onWheel, { passive: false });
}

/** Follows the pointer. Returns its cell if that is another than before. */
function point(pixel: Pixel): Point | undefined {
  const [cell, last] = [cellAt(pixel), pointedCell.peek()];
  return cell.x === last?.x && cell.y === last.y ? undefined : (pointedCell.value = cell);
}

function hover(pixel: Pixel): void {
  const cell = point(pixel);
  if (cell && state.peek()?.isStamping) act(({ editor }) => editor.moveTo(cell));
}

function useTool(start: Pixel, button: Button): Drag {
  const { tool, isStamping, drawState = 1 } = state.peek() ?? {};
  const brush = isStamping ? undefined : button === 'secondary' ? 'erase' : tool;
  const pressed = cellAt(start);
  let last = (pointedCell.value = pressed);
  const inkTo = (cell: Point): void => {
    if (brush === 'draw' || brush === 'erase')
      showAtOnce({ from: last, to: cell, state: brush === 'draw' ? drawState : 0 });
    last = cell;
  };
  act(({ editor }) => editor.press(pressed, button));
  inkTo(pressed);
  return {
    move([pixel]) {
      const cell = point(pixel);
      if (!cell) return;
      act(({ editor }) => editor.moveTo(cell));
      inkTo(cell);
    },
    end: () => act(({ editor }) => editor.release()),
  };
}

function hesitate(start: Pixel): Drag {
  let tool: Drag | undefined;
  return {
    move(pixels) {
      if (distanceBetween(start, pixels[0]) > TOUCH_SLOP) tool ??= useTool(start, 'primary');
      tool?.move(pixels);
    },
    end: () => (tool ?? useTool(start, 'primary')).end(),
  };
}

function pan(start: Pixel): Drag {
  let last = start;
  return {
    move([pixel]) {
      panBy(Math.round(last.x) - Math.round(pixel.x), Math.round(last.y) - Math.round(pixel.y));
      last = pixel;
    },
    end: () => undefined,
  };
}

/** Two fingers pan by their middle, and zoom by the nearest doubling of their spread. */
function pinch([first, second]: readonly Pixel[]): Drag {
  const middleOf = (a: Pixel, b: Pixel): Pixel => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  const panning = pan(middleOf(first, second));
  const spread = Math.max(1, distanceBetween(first, second));
  let zoomed = 0;
  return {
    move([a, b]) {
      panning.move([middleOf(a, b)]);
      const wanted = Math.log2(Math.max(1, distanceBetween(a, b)) / spread);
      // A little past half-way, so that trembling fingers do not flip between two zooms.
      if (Math.abs(wanted - zoomed) < 0.6) return;
      zoomBy(Math.round(wanted) - zoomed, middleOf(a, b));
      zoomed = Math.round(wanted);
    },
    end: () => undefined,
  };
}

function distanceBetween(a: Pixel, b: Pixel): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
