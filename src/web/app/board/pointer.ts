// The mouse, a pen and fingers on the board.
import type { Signal } from '@preact/signals';
import type { Button } from '../../../core/editor/tools/tool-state.ts';
import type { Point } from '../../../core/cells/geometry.ts';
import type { Pixel } from '../../../core/editor/view/camera.ts';
import type { Stroke } from '../../render/overlay.ts';
import type { App } from '../model/app.ts';
import type { PageView } from '../model/view.ts';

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

export function attachPointer(app: App, host: HTMLElement, strokes: Signal<readonly Stroke[]>): void {
  const { session, view, cursor } = app;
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
    cursor.cell = undefined;
    down.set(event.pointerId, pixel);
    if (down.size > 1) {
      app.attempt(session.tools.release());
      drag = pinch(view, [...down.values()]);
    } else if (event.button === 1 || (event.button === 0 && view.isPanning.value)) {
      drag = pan(view, pixel);
    } else if (event.pointerType === 'touch') {
      drag = afterSlop(pixel, () => dragTool(app, strokes, pixel, 'primary'));
    } else if (event.button === 0 || event.button === 2 || event.button === 5) {
      // Button 5 is a pen's eraser.
      drag = dragTool(app, strokes, pixel, event.button === 0 ? 'primary' : 'secondary');
    }
  });

  host.addEventListener('pointermove', (event) => {
    if (!down.has(event.pointerId)) return hover(app, pixelOf(event));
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
  host.addEventListener('pointerleave', () => (cursor.pointed.value = cursor.cell));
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
    view.zoom(-Math.sign(scrolled), pixelOf(event));
    scrolled = 0;
  };
  host.addEventListener('wheel', onWheel, { passive: false });
}

/** Follows the pointer. Returns its cell if that is another than before. */
function point({ view, cursor: { pointed } }: App, pixel: Pixel): Point | undefined {
  const [cell, last] = [view.cellAt(pixel), pointed.value];
  return cell.x === last?.x && cell.y === last.y ? undefined : (pointed.value = cell);
}

function hover(app: App, pixel: Pixel): void {
  const cell = point(app, pixel);
  if (cell && app.frames.state.value?.isStamping) app.attempt(app.session.tools.moveTo(cell));
}

/**
 * Each stroke is shown at once, until the worker's frame has it. So drawing never waits for a large pattern's
 * step, and a cell that dies in the next generation is still seen.
 */
function dragTool(app: App, strokes: Signal<readonly Stroke[]>, start: Pixel, button: Button): Drag {
  const { session, frames } = app;
  const { tool, isStamping, drawState = 1 } = frames.state.value ?? {};
  const brush = isStamping ? undefined : button === 'secondary' ? 'erase' : tool;
  let last = (app.cursor.pointed.value = app.view.cellAt(start));
  const showStroke = (to: Point): void => {
    const stroke = { from: last, to, state: brush === 'draw' ? drawState : 0 };
    last = to;
    if (brush !== 'draw' && brush !== 'erase') return;
    strokes.value = [...strokes.value, stroke];
    const remove = (): void => void (strokes.value = strokes.value.filter((shown) => shown !== stroke));
    // Each change is painted at the next repaint, so the one after that is the first that may lose the stroke.
    app.attempt(frames.next().then(() => requestAnimationFrame(remove)));
  };
  app.attempt(session.tools.press(last, button));
  showStroke(last);
  return {
    move([pixel]) {
      const cell = point(app, pixel);
      if (!cell) return;
      app.attempt(session.tools.moveTo(cell));
      showStroke(cell);
    },
    end: () => app.attempt(session.tools.release()),
  };
}

function afterSlop(start: Pixel, begin: () => Drag): Drag {
  let tool: Drag | undefined;
  return {
    move(pixels) {
      if (distanceBetween(start, pixels[0]) > TOUCH_SLOP) tool ??= begin();
      tool?.move(pixels);
    },
    end: () => (tool ?? begin()).end(),
  };
}

function pan(view: PageView, start: Pixel): Drag {
  let last = start;
  return {
    move([pixel]) {
      view.pan(Math.round(last.x) - Math.round(pixel.x), Math.round(last.y) - Math.round(pixel.y));
      last = pixel;
    },
    end: () => undefined,
  };
}

/** Two fingers pan by their middle, and zoom by the nearest doubling of their spread. */
function pinch(view: PageView, [first, second]: readonly Pixel[]): Drag {
  const middleOf = (a: Pixel, b: Pixel): Pixel => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  const panning = pan(view, middleOf(first, second));
  const spread = Math.max(1, distanceBetween(first, second));
  let zoomed = 0;
  return {
    move([a, b]) {
      panning.move([middleOf(a, b)]);
      const wanted = Math.log2(Math.max(1, distanceBetween(a, b)) / spread);
      // A little past half-way, so that trembling fingers do not flip between two zooms.
      if (Math.abs(wanted - zoomed) < 0.6) return;
      view.zoom(zoomed - Math.round(wanted), middleOf(a, b));
      zoomed = Math.round(wanted);
    },
    end: () => undefined,
  };
}

function distanceBetween(a: Pixel, b: Pixel): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
