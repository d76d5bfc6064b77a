import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Label } from '../../../core/playback/script.ts';
import { createCanvasPainter } from '../../render/canvas-painter.ts';
import { drawFinds } from '../../render/finds.ts';
import { drawLabels, labelsAt } from '../../render/labels.ts';
import { drawOverlay, type Marks, type Stroke } from '../../render/overlay.ts';
import type { Painter } from '../../render/painter.ts';
import { fitCanvas, placementOf } from '../../render/scene.ts';
import { createWebGlPainter } from '../../render/webgl-painter.ts';
import type { App } from '../model/app.ts';

interface Layer {
  readonly canvas: HTMLCanvasElement;
  readonly paint: Painter | undefined;
}

/** Draws the board into `host` from now on: the cells on one canvas, and the marks on another above it. */
export function attachSurface(app: App, host: HTMLElement, strokes: ReadonlySignal<readonly Stroke[]>): void {
  const { frames, palette, panels } = app;
  const { scene } = app.view;
  const measure = (): void =>
    app.view.resize({ width: Math.max(1, host.clientWidth), height: Math.max(1, host.clientHeight) });
  measure();
  new ResizeObserver(measure).observe(host);

  const layer = signal(createLayer(createWebGlPainter));
  const fallBack = (): void => void (layer.value = createLayer(createCanvasPainter));
  if (!layer.value.paint) fallBack();
  layer.value.canvas.addEventListener('webglcontextlost', () => {
    fallBack();
    app.notices.show('The graphics card stopped drawing, so the board is now drawn without it.');
  });
  // A 2D canvas is lost with the card too, and comes back blank. Measuring paints both afresh.
  host.addEventListener('contextrestored', measure, { capture: true });
  const overlay = document.createElement('canvas');
  effect(() => host.replaceChildren(layer.value.canvas, overlay));

  // The last bitmap is drawn where it belongs now, so a pan or a zoom need not wait for the worker.
  onEachFrame(() => {
    const [{ canvas, paint }, shown, at, colours] = [
      layer.value,
      frames.bitmap.value,
      scene.value,
      palette.value,
    ];
    return () => {
      fitCanvas(canvas, at);
      // Until it is painted it is black.
      canvas.hidden = !shown;
      if (shown) paint?.(shown, placementOf(at, shown.viewport), colours);
    };
  });

  const currentMarks = (): Marks & { labels: Label[] } => {
    const { board = null, selection = null, ghost = null, tool, span, symmetry } = frames.state.value ?? {};
    const ruler = tool === 'ruler' ? span : undefined;
    const script = frames.script.value;
    const labels = script ? labelsAt(script, frames.state.value?.generation ?? 0n) : [];
    return {
      board,
      grid: script?.grid,
      labels,
      selection,
      ghost,
      ruler,
      symmetry,
      cursor: app.cursor.cell,
      strokes: strokes.value,
    };
  };
  const marksKey = computed(() =>
    JSON.stringify(currentMarks(), (_, part: unknown) => (typeof part === 'bigint' ? `${part}` : part)),
  );
  onEachFrame(() => {
    const [, found, at, colours] = [marksKey.value, panels.foundBoxes.value, scene.value, palette.value];
    return () => {
      fitCanvas(overlay, at);
      const context = overlay.getContext('2d');
      if (!context) return;
      const [marks, script] = [currentMarks(), frames.script.peek()];
      drawOverlay(context, at, marks, colours);
      drawFinds(context, at, found, colours);
      if (script) drawLabels(context, at, { ...script, labels: marks.labels }, colours);
    };
  });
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
