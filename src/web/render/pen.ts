import { type Box, inset } from '../../core/cells/geometry.ts';
import { type Board, boardBox } from '../../core/pattern/board.ts';
import { arrowsOf, pathOfArrows } from './joins.ts';
import type { Palette } from './palette.ts';
import { outlineOf, type Scene } from './scene.ts';

/** Draws on a canvas, with the widths of lines in hairlines. */
export class Pen {
  readonly hairline: number;
  private readonly context: CanvasRenderingContext2D;
  private readonly scene: Scene;

  constructor(context: CanvasRenderingContext2D, scene: Scene) {
    [this.context, this.scene, this.hairline] = [context, scene, Math.max(1, Math.round(scene.ratio))];
  }

  fill(path: Path2D, colour: string, alpha: number): void {
    Object.assign(this.context, { fillStyle: colour, globalAlpha: alpha });
    this.context.fill(path, 'evenodd');
  }

  stroke(path: Path2D, colour: string, alpha: number, lines: number, isDashed = false): void {
    const { context, hairline } = this;
    Object.assign(context, { strokeStyle: colour, globalAlpha: alpha, lineWidth: lines * hairline });
    context.setLineDash(isDashed ? [5 * hairline, 4 * hairline] : []);
    context.stroke(path);
  }

  outline(box: Box, colour: string, alpha: number, lines: number, isDashed = false): void {
    this.stroke(pathOf(this.scene, box, (lines * this.hairline) / 2), colour, alpha, lines, isDashed);
  }

  /** Covers all that lies beyond it too. */
  drawEdges(board: Board, palette: Palette): void {
    const [{ scene, context }, box] = [this, boardBox(board)];
    const beyond = pathOf(scene, box);
    beyond.rect(0, 0, context.canvas.width, context.canvas.height);
    this.fill(beyond, palette.beyond, 1);
    if (board.edges === 'dead-border') {
      const ring = pathOf(scene, box);
      if (box.width > 2n && box.height > 2n) ring.addPath(pathOf(scene, inset(box, 1n)));
      this.fill(ring, palette.cell, 0.1);
    }
    this.outline(box, palette.cell, 0.45, 1, arrowsOf(board).length > 0);
    const arrows = pathOfArrows(scene, board);
    this.stroke(arrows, palette.ground, 0.8, 4);
    this.stroke(arrows, palette.accent, 1, 2);
  }
}

/** A rectangle lies on whole pixels, `outset` outside its cells, so that a line along it is sharp. */
export function pathOf(scene: Scene, box: Box, outset = 0): Path2D {
  const path = new Path2D();
  const corners = outlineOf(scene, box);
  if (scene.lattice.isHexagonal) {
    for (const { x, y } of corners) path.lineTo(x, y);
    path.closePath();
  } else if (corners.length > 0) {
    const [left, top, right, bottom] = [corners[0].x, corners[0].y, corners[2].x, corners[2].y].map(
      Math.round,
    );
    path.rect(left - outset, top - outset, right - left + 2 * outset, bottom - top + 2 * outset);
  }
  return path;
}
