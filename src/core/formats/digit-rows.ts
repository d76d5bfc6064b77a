// Rows of 0 and 1, as programs and spreadsheets write them: `010`, `0 1 0`, `0;1;0`, `,1,` or `0.0e+00 1.0e+00`.
import { quote } from '../util/text.ts';
import type { Lines } from './lines.ts';

const DEAD = /^\s*("?)(0(\.0*)?(e[-+]?0+)?)?\1\s*$/i;
const ALIVE = /^\s*("?)1(\.0*)?(e[-+]?0+)?\1\s*$/i;

export function isDigitRow(line: string): boolean {
  return /\d|^\s*[,;]/.test(line) && fieldsOf(line).every((field) => markOf(field) !== undefined);
}

/** Whether the line is meant as a row, though a field may be spoilt, as in `NaN,1,0`. */
export function isMostlyDigits(line: string): boolean {
  const fields = fieldsOf(line).filter((field) => field.trim() !== '');
  return 2 * fields.filter((field) => markOf(field)).length > fields.length;
}

/** The latest line as a row of `#` and `.`. */
export function readDigitRow(line: string, lines: Lines): string {
  const marks = fieldsOf(line).map((field, x) => {
    const mark = markOf(field);
    if (mark) return mark;
    const reason = `a matrix has 1 for a live cell and 0 for a dead one, not ${quote(field.trim())}`;
    throw lines.error(reason, indexOfField(line, x));
  });
  return marks.join('');
}

/** Where in its line the cell at `x` stands. */
export function indexOfField(line: string, x: number): number {
  const fields = fieldsOf(line);
  const start = fields.slice(0, x).reduce((end, field) => line.indexOf(field, end) + field.length, 0);
  return line.indexOf(fields[x], start);
}

export function fieldsOf(line: string): string[] {
  const text = line.trim();
  if (/[,;]/.test(text)) return text.split(/[,;]/);
  if (/^\d{2,}$/.test(text)) return text.split('');
  // Between tabs, as between commas, an empty field is a dead cell.
  return line.includes('\t') && !text.includes(' ') ? line.split('\t') : text.split(/\s+/);
}

function markOf(field: string): string | undefined {
  if (field === '0' || field === '1') return field === '1' ? '#' : '.';
  return ALIVE.test(field) ? '#' : DEAD.test(field.trim()) ? '.' : undefined;
}
