import { LIMITS } from '../util/limits.ts';
import type { Cells } from '../cells/cells.ts';
import { Scatter } from '../cells/scatter.ts';
import { quote } from '../util/text.ts';
import type { ReadContext } from './read-context.ts';
import { isBlockLine, readLifeComment } from './life105.ts';
import { indentOf, type Lines } from './lines.ts';
import { parseInteger } from './numbers.ts';
import { checkFlat, checkFlatCells, type Writer } from './writer.ts';

// #Life 1.06
// 0 -1
// 1 0

const CELL_LINE = /^\s*([-+]?\d+)[\s,;]+([-+]?\d+)\s*$/;
/** `Scatter.central` takes coordinates of up to this many digits. */
const CENTRAL_DIGITS = 15;

export function isCellLine(line: string): boolean {
  return CELL_LINE.test(line);
}

export function readLife106(lines: Lines, context: ReadContext): Cells {
  const scatter = new Scatter();
  if (mayBeMatrix(lines.peek(1024))) {
    const advice = 'add #Life 1.06 above them to say so, or a third column of 0 if they are rows of cells';
    context.warn(`these pairs of numbers are read as coordinates; ${advice}`, lines.place());
  }
  for (let line; (line = lines.next()) !== undefined;) {
    const cell = CELL_LINE.exec(line);
    if (!cell) {
      readOtherLine(line, lines, context);
    } else if (cell[1].length <= CENTRAL_DIGITS && cell[2].length <= CENTRAL_DIGITS) {
      scatter.central.addCell(Number(cell[1]), Number(cell[2]));
    } else {
      const place = lines.place(0);
      const { builder, x, y } = scatter.anchorAt({
        x: parseInteger(cell[1], place),
        y: parseInteger(cell[2], place),
      });
      builder.addCell(x, y);
    }
  }
  return scatter.build();
}

/** Two columns of 0 and 1, perhaps below their size, and no heading to tell. */
function mayBeMatrix(start: string): boolean {
  return /^\s*\d+[ \t,;]+\d+[ \t]*(\n[ \t]*[01][ \t,;]+[01][ \t]*)+\s*$/.test(start);
}

function readOtherLine(line: string, lines: Lines, context: ReadContext): void {
  const indent = indentOf(line);
  if (indent < 0) return;
  if (line[indent] !== '#' || isBlockLine(line)) {
    throw lines.error(`a cell of Life 1.06 is two whole numbers, x and y, not ${quote(line.trim())}`, indent);
  }
  readLifeComment(line, lines, context);
}

export const LIFE_106_WRITER: Writer = {
  title: 'Life 1.06',
  holdsStates: false,
  omits: () => ['rule', 'board', 'generation', 'notes'],
  write({ cells }) {
    checkFlat(cells.population, LIMITS.listedCells);
    checkFlatCells(cells);
    return life106Text(cells);
  },
};

function* life106Text(cells: Cells): Generator<string> {
  yield '#Life 1.06\n';
  for (const { x, y } of cells) yield `${x} ${y}\n`;
}
