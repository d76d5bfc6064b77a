import type { EditorStatus } from '../../core/editor/state.ts';
import type { Point } from '../../core/cells/geometry.ts';
import { stateName } from '../../core/render/colours.ts';
import type { Rule } from '../../core/rules/rule.ts';
import { shortCount } from '../../core/util/text.ts';
import type { Canvas } from '../tty/canvas.ts';
import { ACCENT, BOLD, CAUTION, DIM, INVERSE } from '../tty/ink.ts';
import { ASCII_OTHER, GREY_OTHER } from './looks.ts';
import { drawHints, type Hint } from './panels.ts';
import { paletteOf } from './palette.ts';

const TURNS: Hint[] = [
  ['> <', 'rotate'],
  ['X Y', 'flip'],
];
const CHOOSE_STATE: Hint = ['1-9 t', 'state'];
const HINTS = {
  draw: [
    ['x', 'toggle'],
    ['Enter', 'play'],
    ['/', 'stamp'],
    ['v', 'select'],
    ['u', 'undo'],
    ['s', 'save'],
    ['n', 'random'],
    ['r', 'rule'],
    ['B', 'board'],
  ],
  select: [
    ['Arrows', 'or a drag select'],
    ['a', 'all'],
    ['Esc', 'draw'],
  ],
  selected: [
    ['m', 'move'],
    ['c', 'copy'],
    ['d', 'cut'],
    ['Del', 'clear'],
    ['Esc', 'done'],
    ...TURNS,
    ['n', 'random'],
  ],
  stamp: [['x', 'or a click lays it'], ...TURNS, ['Esc', 'done']],
  move: [['Arrows', 'carry'], ['x', 'lay down'], ...TURNS],
} satisfies Record<string, Hint[]>;

/** The row above the status line: the tool, the keys that suit it, and where the cursor is. */
export function drawToolbar(
  canvas: Canvas,
  state: EditorStatus,
  rule: Rule,
  cell: Point,
  isUnsaved: boolean,
): void {
  const { ghost, isStamping, selection, tool } = state;
  const row = canvas.rows - 2;
  const mode = ghost ? (isStamping ? 'stamp' : 'move') : tool === 'select' ? 'select' : 'draw';
  const place = selection
    ? `${shortCount(selection.width)}x${shortCount(selection.height)}`
    : `${shortCount(cell.x)}, ${shortCount(cell.y)}`;

  canvas.clearRow(row);
  let start = canvas.write(1, row, ` ${mode} `, ACCENT | BOLD | INVERSE) + 2;
  const hints: Hint[] = [...HINTS[selection && !ghost ? 'selected' : mode]];
  if (mode === 'draw' && rule.states > 2) {
    start = drawState(canvas, start, row, rule, state.drawState) + 2;
    if (!selection) hints.unshift(CHOOSE_STATE);
  }
  // Room is kept for a usual place, so that hints do not come and go as the cursor moves.
  let end = canvas.columns - 1 - Math.max(place.length, 8);
  if (end > start) canvas.write(canvas.columns - 1 - place.length, row, place, DIM);
  if (isUnsaved && end - 8 > start) canvas.write((end -= 8), row, 'unsaved', CAUTION);
  drawHints(canvas, start, row, hints, end - 1);
}

/** A sample of the state, its number and its name. Returns the column after them. */
function drawState(canvas: Canvas, column: number, row: number, rule: Rule, state: number): number {
  const { unicode, colour } = canvas.capabilities;
  const { ink, isAlive } = paletteOf(rule, colour)[state];
  const sample = unicode ? (colour || isAlive ? '█' : GREY_OTHER).repeat(2) : isAlive ? '#' : ASCII_OTHER;
  return canvas.write(canvas.write(column, row, sample, ink) + 1, row, `${state}: ${stateName(rule, state)}`);
}
