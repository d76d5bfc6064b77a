import { LifeError, type Place } from '../util/errors.ts';
import { checkLimit, LIMITS } from '../util/limits.ts';
import { type Board, boardBox } from '../pattern/board.ts';
import { Cells } from '../cells/cells.ts';
import { ORIGIN } from '../cells/geometry.ts';
import { translate } from '../cells/transform.ts';
import { quote } from '../util/text.ts';
import type { ReadContext } from './read-context.ts';
import { indentOf, type Lines } from './lines.ts';
import { Dialect, RunDecoder } from './runs.ts';

// #MCell 4.20
// #GAME Life
// #RULE 23/3
// #BOARD 40x30
// #WRAP 1
// #L .A$..A$3A

const LETTERS = {
  alive: 'A',
  dead: '.',
  prefixes: 'abcdefghij',
  advice: 'MCell has counts, . for dead cells, A to X and aA to jO for states, and $ after a row',
};
const STATES = new Dialect(LETTERS);
/** In MCell's game "Life" the higher states are only colours of live cells. */
const COLOURS = new Dialect({ ...LETTERS, stateOf: () => 1 });
/** Brice Due's extension of HistoricalLife numbers its marked states in another way than LifeHistory. */
const EXTENDED_HISTORY = new Dialect({
  ...LETTERS,
  stateOf: (state) => ({ 3: 5, 5: 3, 8: 4 })[state] ?? state,
});
/**
 * Rules of the game "Rules table" that we have by another name. Three settings come first, and then for each
 * state the next one with 0 to 9 live neighbours.
 */
const HISTORICAL_LIFE = '1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2';
const KNOWN_TABLES = new Map([
  ['1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1', 'Life'],
  [HISTORICAL_LIFE, 'LifeHistory'],
]);
/** Games whose rules are spelt as other programs spell them. */
const COMMON_SPELLING = /^(life|generations|larger than life)$/i;

type Fields = Map<string, { readonly value: string; readonly place: Place }>;

export function readMcell(lines: Lines, context: ReadContext): Cells {
  const fields: Fields = new Map();
  let decoder: RunDecoder | undefined;
  let hasEnded = false;
  for (let line; (line = lines.next()) !== undefined;) {
    if (line.trim() === '') continue;
    const tag = /^\s*#([a-z]*)\s?/i.exec(line);
    if (!tag) throw lines.unexpected(line, indentOf(line), 'every line of an MCell file starts with #');
    const [keyword, start] = [tag[1].toUpperCase(), tag[0].length];
    if (keyword === 'L') {
      decoder ??= new RunDecoder(ORIGIN, declareSetting(fields, context), lines, context);
      const end: number = hasEnded ? start : decoder.decode(line, start);
      hasEnded = end >= 0;
      if (hasEnded && line.slice(end).trim() !== '')
        throw lines.error('there are cells after the closing !', end);
    } else if (keyword === 'D') {
      context.notes.addComment(line.slice(start));
    } else if (keyword === 'DIV') {
      context.warn("MCell's diversities, such as noise and black holes, are left out", lines.place());
    } else if (/^(GAME|RULE|GOLLY|BOARD|WRAP)$/.test(keyword)) {
      if (decoder && keyword !== 'BOARD' && keyword !== 'WRAP')
        throw lines.error(
          `#${keyword} must come before the cells, whose letters it explains`,
          indentOf(line),
        );
      const field = { value: line.slice(start).trim(), place: lines.place(start) };
      // MCell cuts a long rule into lines.
      const begun = keyword === 'RULE' ? fields.get(keyword) : undefined;
      const whole = begun ? { ...begun, value: begun.value + field.value } : field;
      if (keyword === 'RULE') checkLimit('the rule', whole.value.length, LIMITS.ruleLength);
      fields.set(keyword, whole);
    } else if (keyword.startsWith('L')) {
      throw lines.error('a line of cells starts with #L and a space', indentOf(line));
    }
  }
  declareSetting(fields, context);
  context.isComplete = decoder !== undefined && decoder.rowCount > 0;
  const cells = decoder?.finish() ?? Cells.EMPTY;
  const { board } = context.setting();
  return board ? centreOn(board, cells) : cells;
}

/** As in Golly, an odd margin leaves its spare cell at the left and the top. */
function centreOn(board: Board, cells: Cells): Cells {
  const [frame, { box }] = [boardBox(board), cells];
  if (!box) return cells;
  const [left, top] = [(frame.width - box.width + 1n) / 2n, (frame.height - box.height + 1n) / 2n];
  return translate(cells, frame.x + left - box.x, frame.y + top - box.y);
}

/** Declares the rule and the board, and returns how to read the cells under them. */
function declareSetting(fields: Fields, context: ReadContext): Dialect {
  const [game, rule, gollyRule, board, wrap] = ['GAME', 'RULE', 'GOLLY', 'BOARD', 'WRAP'].map((key) =>
    fields.get(key),
  );
  // Zeros at the end of a table may be left out.
  const table = rule?.value.replace(/(,0)*,?$/, '') ?? '';
  const isExtended = !gollyRule && table.startsWith(`${HISTORICAL_LIFE},`) && /^\d+(,\d+)*$/.test(table);
  const known = isExtended || /^historical ?life$/i.test(table) ? 'LifeHistory' : KNOWN_TABLES.get(table);
  if (gollyRule) context.declareRule(gollyRule.value, gollyRule.place);
  else if (rule && known) context.declareRule(known, rule.place);
  else if (game && !COMMON_SPELLING.test(game.value))
    context.declareRule(`${game.value} ${rule?.value ?? ''}`, game.place);
  else if (rule) context.declareRule(rule.value, rule.place);

  if (board) {
    const size = /^(\d+)\s*x\s*(\d+)$/i.exec(board.value);
    if (!size) throw new LifeError(`a board's size is like 40x30, not ${quote(board.value)}`, board.place);
    if (wrap && !/^[01]$/.test(wrap.value))
      throw new LifeError(`#WRAP is 0 or 1, not ${quote(wrap.value)}`, wrap.place);
    context.declareBoard(`:${wrap?.value === '1' ? 'T' : 'P'}${size[1]},${size[2]}`, board.place);
  }
  if (isExtended) return EXTENDED_HISTORY;
  return !gollyRule && !known && game?.value.toLowerCase() === 'life' ? COLOURS : STATES;
}
