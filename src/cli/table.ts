import { printable } from '../core/text.ts';

/** Lines up columns. The last one is not padded, so no line ends in blanks. */
export function formatTable(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) =>
    row
      .map((text, column) => printable(text).padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
}
