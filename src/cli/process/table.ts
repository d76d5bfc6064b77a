import { linesOf, printable } from '../../core/util/text.ts';

const INDENT = '    ';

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

/** A table whose last column is prose. In a terminal that is too narrow, the prose goes below each row. */
export function formatListing(
  rows: readonly (readonly string[])[],
  width = process.stdout.columns || Infinity,
): string[] {
  const table = formatTable(rows);
  if (table.every((line) => line.length <= width)) return table;
  return formatTable(rows.map((row) => row.slice(0, -1))).map((line, index) =>
    [line, ...linesOf(printable(rows[index].at(-1) ?? ''), width - INDENT.length)].join(`\n${INDENT}`),
  );
}
