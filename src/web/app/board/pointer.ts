// The mouse, a pen and fingers on the board: which drag a press begins.
import { effect, type Signal } from '@preact/signals';
import { setsCells } from '../../../core/editor/tools/sets-cells.ts';
import type { Pixel } from '../../../core/editor/view/camera.ts';
import type { Stroke } from '../../render/overlay.ts';
import type { App } from '../model/app.ts';
import { guardPresses } from '../ui/press-guard.ts';
import { carryStamp, type Drag, dragOrClick, dragTool, pan, pinch, SLOP } from './drags.ts';
import { attachWheel } from './wheel.ts';

/** A finger that has been down longer was drawing, and not beginning a pinch. */
const LONGEST_PINCH_START_MS = 1000;
/** Of `PointerEvent.button`. */
const [PRIMARY, MIDDLE, SECONDARY, PEN_ERASER] = [0, 1, 2, 5];

export function attachPointer(app: App, host: HTMLElement, strokes: Signal<readonly Stroke[]>): void {
  const { session, frames, view, cursor } = app;
  const signal = session.lifetime;
  const dropSecondHalf = guardPresses(signal);
  const down = new Map<number, Pixel>();
  let drag: Drag | undefined;
  let pressedAt = 0;
  const pixelOf = ({ clientX, clientY }: MouseEvent): Pixel => {
    const { left, top } = host.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const endDrag = (how: 'end' | 'cancel'): void => {
    drag?.[how]?.();
    drag = undefined;
  };
  const placeStamp = (): void => {
    dropSecondHalf();
    app.attempt(session.tools.place());
  };

  const dragOf = ({ button, pointerType }: PointerEvent, pixel: Pixel): Drag | undefined => {
    const held = frames.state.value?.stampPointer;
    const isSecondary = button === SECONDARY || button === PEN_ERASER;
    if (button === MIDDLE) return pan(view, pixel);
    if (button !== PRIMARY && !isSecondary) return undefined;
    if (held && isSecondary) {
      dropSecondHalf();
      app.attempt(session.tools.end());
      return undefined;
    }
    if (held && pointerType !== 'mouse' && !cursor.isHovering) return carryStamp(app, held, pixel);
    if (view.isPanning.value && !isSecondary)
      return held ? dragOrClick(pixel, SLOP.mouse, () => pan(view, pixel), placeStamp) : pan(view, pixel);
    if (held && view.detail > 0) {
      placeStamp();
      return undefined;
    }
    if (held) {
      // The stamp may have been put away since the last frame, and then this is a click of the tool.
      dropSecondHalf();
      app.attempt(Promise.all([session.tools.press(view.cellAt(pixel), 'primary'), session.tools.release()]));
      return undefined;
    }
    return dragTool(
      app,
      strokes,
      pixel,
      isSecondary ? 'secondary' : 'primary',
      pointerType === 'touch' ? SLOP.touch : 0,
    );
  };

  host.addEventListener('pointerdown', (event) => {
    // That press only closes the menu.
    if (document.querySelector(':popover-open')) return dropSecondHalf();
    const pixel = pixelOf(event);
    host.setPointerCapture(event.pointerId);
    if (event.pointerType === 'touch') cursor.hover(undefined);
    // A stamp may have been picked up since the last frame.
    else if (cursor.isHovering && !cursor.cell) app.attempt(session.tools.moveTo(view.cellAt(pixel)));
    cursor.cell = undefined;
    down.set(event.pointerId, pixel);
    if (down.size > 1) {
      endDrag(event.timeStamp - pressedAt < LONGEST_PINCH_START_MS ? 'cancel' : 'end');
      drag = pinch(view, [...down.values()]);
    } else {
      [pressedAt, drag] = [event.timeStamp, dragOf(event, pixel)];
    }
  });

  host.addEventListener('pointermove', (event) => {
    const isDown = down.has(event.pointerId);
    if (event.pointerType !== 'touch') cursor.hover(pixelOf(event), { hasMoved: true });
    if (!isDown) return;
    // The browser merges a frame's moves into one. Its parts keep a fast curve from becoming a chord.
    const parts = 'getCoalescedEvents' in event ? event.getCoalescedEvents() : [];
    for (const part of parts.length > 0 ? parts : [event]) {
      down.set(event.pointerId, pixelOf(part));
      drag?.move([...down.values()]);
    }
  });

  for (const type of ['pointerup', 'pointercancel'] as const) {
    host.addEventListener(type, ({ pointerId }) => {
      if (down.delete(pointerId)) endDrag(type === 'pointerup' ? 'end' : 'cancel');
    });
  }
  // The key's command takes the gesture back.
  addEventListener('keydown', ({ key }) => key === 'Escape' && (drag = undefined), { signal });
  host.addEventListener(
    'pointerenter',
    (event) => event.pointerType !== 'touch' && cursor.hover(pixelOf(event)),
  );
  host.addEventListener('pointerleave', () => cursor.hover(undefined));
  addEventListener('pointerdown', ({ pointerType }) => (cursor.isTouch.value = pointerType !== 'mouse'), {
    signal,
  });
  host.addEventListener('contextmenu', (event) => event.preventDefault());
  // Chromium would take a quick drag for a fling, and the next tap for the end of that.
  host.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
  // The middle button would start the browser's own scrolling.
  host.addEventListener('mousedown', (event) => event.button === MIDDLE && event.preventDefault());
  attachWheel(app, host, pixelOf);

  const draws = app.derive(({ tool, isStamping }) => setsCells(tool) && !isStamping);
  effect(() => void host.toggleAttribute('data-too-far', draws.value === true && view.detail > 0));
}
