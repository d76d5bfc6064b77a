import { computed, effect, signal } from '@preact/signals';
import { notify } from '../notices.ts';
import { foundBoxes } from '../panels.ts';
import { picture, state } from '../session.ts';
import { createCanvasPainter } from './canvas-painter.ts';
import { drawFinds } from './finds.ts';
import { wetInk } from './ink.ts';
import { keyboardCursor } from './keyboard.ts';
import { drawOverlay, type Marks } from './overlay.ts';
import type { Painter } from './painter.ts';
import { placementOf, type Scene } from './scene.ts';
import { palette, ratio, scene, size } from './view.ts';
import { createWebGlPainter } from './webgl-painter.ts';

interface Layer {
  readonly canvas: HTMLCanvasElement;
  readonly paint: Painter | undefined;
}

/** Draws the board into `host` from now on: the cells on one canvas, and the marks on another above it. */
export function attachSurface(host: HTMLElement): void {
  const measure = (): void => {
    size.value = { width: Math.max(1, host.clientWidth), height: Math.max(1, host.clientHeight) };
    ratio.value = devicePixelRatio;
  };
  measure();
  new ResizeObserver(measure).observe(host);

  const layer = signal(createLayer(createWebGlPainter));
  const fallBack = (): void => void (layer.value = createLayer(createCanvasPainter));
  if (!layer.value.paint) fallBack();
  layer.value.canvas.addEventListener('webglcontextlost', () => {
    fallBack();
    notify('The graphics card stopped drawing, so the board is now drawn without it.');
  });
  // A 2D canvas is lost with the card too, and comes back blank. Measuring paints both afresh.
  host.addEventListener('contextrestored', measure, { capture: true });
  const overlay = document.createElement('canvas');
  effect(() => host.replaceChildren(layer.value.canvas, overlay));

  // The last picture is drawn where it belongs now, so a pan or a zoom need not wait for the worker.
  onEachFrame(() => {
    const [{ canvas, paint }, shown, at, colours] = [layer.value, picture.value, scene.value, palette.value];
    return () => {
      resize(canvas, at);
      // Until it is painted it is black.
      canvas.hidden = !shown;
      if (shown) paint?.(shown, placementOf(at, shown.viewport), colours);
    };
  });

  const marksKey = computed(() =>
    JSON.stringify(currentMarks(), (_, part: unknown) => (typeof part === 'bigint' ? `${part}` : part)),
  );
  onEachFrame(() => {
    const [, found, at, colours] = [marksKey.value, foundBoxes.value, scene.value, palette.value];
    return () => {
      resize(overlay, at);
      const context = overlay.getContext('2d');
      if (!context) return;
      drawOverlay(context, at, currentMarks(), colours);
      drawFinds(context, at, found, colours);
    };
  });
}

function currentMarks(): Marks {
  const { board = null, selection = null, ghost = null } = state.value ?? {};
  return { board, selection, ghost, cursor: keyboardCursor.value, ink: wetInk.value };
}

function createLayer(createPainter: (canvas: HTMLCanvasElement) => Painter | undefined): Layer {
  const canvas = document.createElement('canvas');
  return { canvas, paint: createPainter(canvas) };
}

/** `prepare` reads signals, and what it returns is run before the next repaint: once, however often they change. */
function onEachFrame(prepare: () => () => void): void {
  effect(() => {
    const request = requestAnimationFrame(prepare());
    return () => cancelAnimationFrame(request);
  });
}

/** Setting a canvas's size wipes it, even where the size is the same. */
function resize(canvas: HTMLCanvasElement, { size: { width, height }, ratio }: Scene): void {
  const wanted = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
  if (canvas.width !== wanted.width || canvas.height !== wanted.height) Object.assign(canvas, wanted);
}
