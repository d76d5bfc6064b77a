import type { Cells } from '../cells/cells.ts';
import type { Box, Point } from '../cells/geometry.ts';
import { movedTo, type Piece, type Turn } from '../cells/orientation.ts';
import { union } from '../cells/transform.ts';
import { Raster, type Viewport } from '../render/raster.ts';
import type { Sheet } from './sheet.ts';
import { turnedOnLattice } from './turns.ts';

/** Cells held above the sheet: a stamp, a paste, or a selection on the move. They never leave the board. */
export class Floating {
  frame: Box;
  pointer: Point;
  /** Those made so far. */
  readonly turns: Turn[] = [];
  private readonly sheet: Sheet;
  /** Moving a large piece is slow, so its cells stay here until they are laid down. */
  private piece: Piece;
  /** Where the piece is held, as `piece` lies. */
  private readonly grip: Point;

  /** Throws if the piece is too large for the board. */
  constructor(sheet: Sheet, piece: Piece, grip: Point) {
    this.sheet = sheet;
    this.piece = piece;
    this.grip = this.pointer = grip;
    this.frame = sheet.placeFor(piece.frame);
  }

  carryTo(pointer: Point): void {
    const { frame } = this.piece;
    this.frame = this.sheet.placeFor({
      ...frame,
      x: frame.x + pointer.x - this.grip.x,
      y: frame.y + pointer.y - this.grip.y,
    });
    this.pointer = pointer;
  }

  turn(turn: Turn): void {
    const piece = turnedOnLattice(this.piece, turn, this.sheet.isHexagonal);
    this.sheet.placeFor(piece.frame);
    this.piece = piece;
    this.turns.push(turn);
    this.carryTo(this.pointer);
  }

  /** The sheet's cells with these added. */
  laidOnSheet(): Cells {
    return union(this.sheet.pattern.cells, movedTo(this.piece, this.frame.x, this.frame.y).cells);
  }

  /** Exact up close. Zoomed out, it may lie a pixel from where the cells will land. */
  view(viewport: Viewport): Raster {
    const shift = (axis: 'x' | 'y'): bigint =>
      (this.frame[axis] - this.piece.frame[axis]) >> BigInt(viewport.zoom);
    const raster = new Raster({
      ...viewport,
      left: viewport.left - shift('x'),
      top: viewport.top - shift('y'),
    });
    raster.paintTree(this.piece.cells.tree);
    return raster;
  }
}
