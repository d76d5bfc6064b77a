// What lies over the worker's bitmap: pending strokes, the grid, the edges, the selection, the ruler and the cursor.
import { lineBetween } from '../../core/editor/tools/line.ts';
import type { Board } from '../../core/pattern/board.ts';
import { type Box, boxBetween, type Point } from '../../core/cells/geometry.ts';
import { centreInHalves, type Symmetry } from '../../core/editor/tools/symmetry.ts';
import type { Span } from '../../core/editor/tools/tools.ts';
import { drawGrid } from './grid.ts';
import type { Palette } from './palette.ts';
import { pathOf, Pen } from './pen.ts';
import { positionOf, type Scene } from './scene.ts';

/** A line that has been drawn, and is not yet in the worker's bitmap. */
export interface Stroke {
  readonly from: Point;
  readonly to: Point;
  readonly state: number;
}

export interface Marks {
  readonly board: Board | null;
  /** What the pattern's author asks for, if anything. */
  readonly grid: boolean | undefined;
  readonly selection: Box | null;
  readonly ghost: Box | null;
  readonly ruler: Span | undefined;
  readonly symmetry: Symmetry | undefined;
  readonly cursor: Point | undefined;
  readonly strokes: readonly Stroke[];
}

export function drawOverlay(
  context: CanvasRenderingContext2D,
  scene: Scene,
  marks: Marks,
  palette: Palette,
): void {
  const { width, height } = context.canvas;
  const pen = new Pen(context, scene);
  context.clearRect(0, 0, width, height);

  for (const { from, to, state } of marks.strokes) {
    for (const cell of lineBetween(from, to, scene.lattice.isHexagonal)) {
      pen.fill(pathOf(scene, boxBetween(cell, cell)), palette.states[state], 1);
    }
  }
  if (marks.grid !== false) drawGrid(context, scene, palette, pen.hairline, marks.grid);
  if (marks.board) pen.drawEdges(marks.board, palette);
  if (marks.selection) {
    pen.fill(pathOf(scene, marks.selection), palette.accent, 0.14);
    pen.outline(marks.selection, palette.accent, 1, 1);
  }
  if (marks.ghost) pen.outline(marks.ghost, palette.accent, 0.7, 1, true);
  if (marks.symmetry) pen.stroke(pathOfAxes(scene, marks.symmetry), palette.accent, 0.6, 1, true);
  if (marks.ruler) {
    const path = new Path2D();
    for (const end of [marks.ruler.from, marks.ruler.to]) {
      const { x, y } = positionOf(scene, end, 0.5, 0.5);
      path.lineTo(x, y);
      pen.outline(boxBetween(end, end), palette.accent, 1, 1);
    }
    pen.stroke(path, palette.accent, 1, 2);
  }
  if (marks.cursor) pen.outline(boxBetween(marks.cursor, marks.cursor), palette.accent, 1, 2);
}

/** A mirror is a line across the screen. The centre of a rotation is a small cross. */
function pathOfAxes(scene: Scene, symmetry: Symmetry): Path2D {
  const halves = centreInHalves(symmetry, scene.lattice.isHexagonal);
  const [columns, rows] = [halves.x, halves.y].map((half) => 0.5 + Number(half & 1n) / 2);
  const { x, y } = positionOf(scene, { x: halves.x >> 1n, y: halves.y >> 1n }, columns, rows);
  const [arm, { name }, { size, ratio }] = [14 * scene.ratio, symmetry, scene];
  const mirrorsBoth = name === 'both-ways' || name === 'full';
  const [top, bottom] = mirrorsBoth || name === 'left-right' ? [0, size.height * ratio] : [y - arm, y + arm];
  const [left, right] = mirrorsBoth || name === 'top-bottom' ? [0, size.width * ratio] : [x - arm, x + arm];
  return new Path2D(`M${x} ${top}V${bottom}M${left} ${y}H${right}`);
}
