import type { Cells } from '../cells/cells.ts';
import type { Point } from '../cells/geometry.ts';
import { rowsOfRuns } from '../cells/rows.ts';
import { indentOf, type Lines } from './lines.ts';

// The grid format, plaintext and Life 1.05 all draw a pattern with one character a cell.

const [DEAD, ALIVE, UNKNOWN] = [0, 1, 2];

/** The characters that a format takes for cells. */
export class Alphabet {
  private readonly kinds = new Uint8Array(256).fill(UNKNOWN);
  private readonly advice: string;

  /** `advice` follows the refusal of any other character. */
  constructor(alive: string, dead: string, advice: string) {
    for (const character of alive) this.kinds[character.charCodeAt(0)] = ALIVE;
    for (const character of dead) this.kinds[character.charCodeAt(0)] = DEAD;
    this.advice = advice;
  }

  /** Passes on the live cells of the latest line, perhaps twice: bit n of `word` is the cell at x + n. */
  readRow(line: string, lines: Lines, addWord: (x: number, word: number) => void): void {
    const { kinds } = this;
    const row = line.trimEnd();
    for (let x = 0; x < row.length; x += 32) {
      const count = Math.min(32, row.length - x);
      let word = 0;
      for (let bit = 0; bit < count; bit++) {
        const code = row.charCodeAt(x + bit);
        const kind = code < kinds.length ? kinds[code] : UNKNOWN;
        if (kind === UNKNOWN) return this.readRow(this.withEllipsesExpanded(row, lines), lines, addWord);
        word |= kind << bit;
      }
      if (word !== 0) addWord(x, word);
    }
  }

  /** Word processors turn three dots into an ellipsis. Any other unknown character is refused. */
  private withEllipsesExpanded(row: string, lines: Lines): string {
    let index = 0;
    while (row[index] === '…' || (this.kinds[row.charCodeAt(index)] ?? UNKNOWN) !== UNKNOWN) index++;
    if (index === row.length) return row.replaceAll('…', '...');
    throw row[index] === '\t'
      ? lines.error(`a tab before a cell leaves its column unclear; ${this.advice}`, index)
      : lines.unexpected(row, index, this.advice);
  }
}

/** Refuses a row such as `. O . O`, where dots are the dead cells. */
export function checkNotSpacedOut(line: string, lines: Lines): void {
  const row = line.trim();
  if (!/^\S \S \S/.test(row) || !row.includes('.') || /\S\S|\s\s/.test(row)) return;
  const reason = 'the cells seem to have spaces between them, which would be dead cells; take them out';
  throw lines.error(reason, indentOf(line));
}

/** Where in its line the cell at `x` stands. */
export function indexOfCell(line: string, x: number): number {
  let index = 0;
  for (let passed = 0; passed < x; index++) passed += line[index] === '…' ? 3 : 1;
  return index;
}

interface RowStyle {
  readonly alive: string;
  readonly dead: string;
  /** Shorter rows are filled up with dead cells. */
  readonly leastWidth: number;
}

/** Lines from the row of `corner` down to the last live cell. */
export function* drawRows(
  cells: Cells,
  corner: Point,
  { alive, dead, leastWidth }: RowStyle,
): Generator<string> {
  let nextY = 0;
  for (const { y, runs } of rowsOfRuns(cells.tree, corner)) {
    for (; nextY < y; nextY++) yield `${dead.repeat(leastWidth)}\n`;
    let row = '';
    for (let at = 0; at < runs.length; at += 2) {
      row += dead.repeat(runs[at] - row.length) + alive.repeat(runs[at + 1]);
    }
    yield `${row.padEnd(leastWidth, dead)}\n`;
    nextY++;
  }
}

/** A word's cells in `*` and `.`, from bit 0 up to the last live one. */
export function drawWord(word: number): string {
  let row = '';
  for (; word !== 0; word >>>= 1) row += word & 1 ? '*' : '.';
  return row;
}
