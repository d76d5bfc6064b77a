import { computed, effect, type ReadonlySignal } from '@preact/signals-core';
import { createCanvasPainter } from '../render/canvas-painter.ts';
import { drawGrid } from '../render/grid.ts';
import { drawLabels, labelsAt } from '../render/labels.ts';
import { readPalette } from '../render/palette.ts';
import { Pen } from '../render/pen.ts';
import { fitCanvas, placementOf } from '../render/scene.ts';
import type { Showing } from './showing.ts';

/**
 * Paints the pattern into `host` until the showing ends. A page may have only a few WebGL canvases, so this is the other painter.
 * It paints as each frame comes, so that many viewers make many short tasks.
 */
export function attachPicture(
  { frames, view, lifetime }: Showing,
  host: HTMLElement,
  theme: ReadonlySignal<string>,
): void {
  const [cells, marks] = [document.createElement('canvas'), document.createElement('canvas')];
  const paint = createCanvasPainter(cells);
  const palette = computed(() => theme.value && readPalette(frames.rule.value, host));
  const labels = computed(() => {
    const [script, state] = [frames.script.value, frames.state.value];
    return script && state ? labelsAt(script, state.generation) : [];
  });
  const labelsKey = computed(() => JSON.stringify(labels.value));
  const endings = [
    effect(() => {
      const [bitmap, scene, colours] = [frames.bitmap.value, view.scene.value, palette.value];
      if (!bitmap || !colours) return;
      fitCanvas(cells, scene);
      paint?.(bitmap, placementOf(scene, bitmap.viewport), colours);
      if (!cells.parentNode) host.prepend(cells);
    }),
    effect(() => {
      const [script, scene, colours] = [
        frames.script.value,
        view.scene.value,
        palette.value,
        labelsKey.value,
      ];
      const board = frames.state.peek()?.board;
      if (!script || !colours || !(board || script.grid || script.labels.length > 0)) return;
      fitCanvas(marks, scene);
      const context = marks.getContext('2d');
      if (!context) return;
      context.clearRect(0, 0, marks.width, marks.height);
      const pen = new Pen(context, scene);
      if (script.grid) drawGrid(context, scene, colours, pen.hairline, true);
      if (board) pen.drawEdges(board, colours);
      drawLabels(context, scene, { ...script, labels: labels.peek() }, colours);
      if (!marks.parentNode) host.append(marks);
    }),
  ];
  lifetime.addEventListener('abort', () => {
    for (const end of endings) end();
    for (const canvas of [cells, marks]) Object.assign(canvas, { width: 0, height: 0 }).remove();
  });
}
