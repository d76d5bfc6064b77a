import type { Capabilities } from './capabilities.ts';
import { glyphsOf, shortened, WIDE_TAIL } from './glyphs.ts';
import { type Ink, PLAIN, withoutColour } from './ink.ts';

/** The outermost columns and rows of a rectangle. They may lie far off the canvas. */
export interface Outline {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** One screenful of characters. Whatever is drawn outside it is dropped. */
export class Canvas {
  readonly columns: number;
  readonly rows: number;
  readonly capabilities: Capabilities;
  /** Both run row by row from the top-left. */
  readonly glyphs: string[];
  readonly inks: Int32Array;

  constructor(columns: number, rows: number, capabilities: Capabilities) {
    this.columns = columns;
    this.rows = rows;
    this.capabilities = capabilities;
    this.glyphs = Array<string>(columns * rows).fill(' ');
    this.inks = new Int32Array(columns * rows);
  }

  /** For the program's own characters, one column wide. Other text goes through `write`. */
  put(column: number, row: number, glyph: string, ink: Ink = PLAIN): void {
    if (column < 0 || column >= this.columns || row < 0 || row >= this.rows) return;
    const at = row * this.columns + column;
    // Half of a wide character cannot stay behind.
    if (this.glyphs[at] === WIDE_TAIL) this.glyphs[at - 1] = ' ';
    if (this.glyphs[at + 1] === WIDE_TAIL) this.glyphs[at + 1] = ' ';
    this.glyphs[at] = glyph;
    this.inks[at] = this.capabilities.colour ? ink : withoutColour(ink);
  }

  /** Writes any text, made harmless and cut short at `end`. Returns the column after it. */
  write(column: number, row: number, text: string, ink: Ink = PLAIN, end = this.columns): number {
    const { unicode } = this.capabilities;
    const glyphs = shortened(glyphsOf(text, unicode), Math.min(end, this.columns) - column, unicode);
    for (const [offset, glyph] of glyphs.entries()) {
      this.put(column + offset, row, glyph === WIDE_TAIL && column + offset === 0 ? ' ' : glyph, ink);
    }
    return column + glyphs.length;
  }

  widthOf(text: string): number {
    return glyphsOf(text, this.capabilities.unicode).length;
  }

  clearRow(row: number, from = 0, end = this.columns): void {
    for (let column = from; column < end; column++) this.put(column, row, ' ');
  }

  /** `pieces` are the four corners in reading order, then the horizontal and the vertical line. */
  drawOutline({ left, top, right, bottom }: Outline, pieces: string, ink: Ink): void {
    for (let column = Math.max(0, left); column < Math.min(this.columns, right); column++) {
      for (const row of [top, bottom]) this.put(column, row, pieces[4], ink);
    }
    for (let row = Math.max(0, top); row < Math.min(this.rows, bottom); row++) {
      for (const column of [left, right]) this.put(column, row, pieces[5], ink);
    }
    for (let corner = 0; corner < 4; corner++) {
      this.put(corner & 1 ? right : left, corner & 2 ? bottom : top, pieces[corner], ink);
    }
  }
}
