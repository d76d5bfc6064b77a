import type { Cells } from '../../cells/cells.ts';
import type { Box, Point } from '../../cells/geometry.ts';
import { movedTo, type Piece, type Turn } from '../../cells/orientation.ts';
import { union } from '../../cells/transform.ts';
import { Raster, type Viewport } from '../../render/raster.ts';
import type { Document } from '../document/document.ts';
import { turnedOnLattice } from '../document/turns.ts';

/** Cells that follow the pointer and are not yet in the document: a stamp, a paste, or a selection on the move. They never leave the board. */
export class Floating {
  frame: Box;
  pointer: Point;
  /** Those made so far. */
  readonly turns: Turn[] = [];
  private readonly document: Document;
  /** Moving a large piece is slow, so its cells stay here until they are laid down. */
  private piece: Piece;
  /** Where the piece is held, as `piece` lies. */
  private readonly grip: Point;

  /** Throws if the piece is too large for the board. */
  constructor(document: Document, piece: Piece, grip: Point) {
    this.document = document;
    this.piece = piece;
    this.grip = this.pointer = grip;
    this.frame = document.fittedOnBoard(piece.frame);
  }

  moveTo(pointer: Point): void {
    const { frame } = this.piece;
    this.frame = this.document.fittedOnBoard({
      ...frame,
      x: frame.x + pointer.x - this.grip.x,
      y: frame.y + pointer.y - this.grip.y,
    });
    this.pointer = pointer;
  }

  turn(turn: Turn): void {
    const piece = turnedOnLattice(this.piece, turn, this.document.isHexagonal);
    this.document.fittedOnBoard(piece.frame);
    this.piece = piece;
    this.turns.push(turn);
    this.moveTo(this.pointer);
  }

  /** The document's cells with these added. */
  merged(): Cells {
    return union(this.document.pattern.cells, movedTo(this.piece, this.frame.x, this.frame.y).cells);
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
