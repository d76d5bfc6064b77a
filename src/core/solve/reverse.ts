import { inset } from '../cells/geometry.ts';
import { isFiniteBoard, boardBox } from '../pattern/board.ts';
import { checkedPattern, createPattern, type Pattern } from '../pattern/pattern.ts';
import { LifeError } from '../util/errors.ts';
import { checkLimit, LIMITS, pastLimit } from '../util/limits.ts';
import { warnOfUnknownOptions } from '../util/options.ts';
import { seededRandom } from '../util/random.ts';
import { generationsOf, type Whole } from '../util/whole.ts';
import { type Descent, fitsAtOnce, isOrphan, searchAll, searchStepwise } from './ancestors.ts';
import { becomes } from './check.ts';
import { reduceChanges } from './fewest.ts';
import { ownPast } from './own-past.ts';
import { SOLVER_OPTIONS, type SolverOptions, withSolver } from './sat/choose.ts';
import type { SolverSession } from './sat/solver.ts';
import { type Places, Space, twoStateRule } from './space.ts';

export interface ReverseOptions extends SolverOptions {
  /** How far back to go. 1 by default. */
  readonly generations?: Whole | undefined;
  /** How far the ancestor may reach beyond the pattern's box. By default 2 and 2 more a generation up to 20, or all of a small board. */
  readonly margin?: number | undefined;
}

/**
 * `orphan`: the cells of its box have no parent, whatever lies round them. `none-within-margin`: it has no such ancestor
 * within the margin. `unknown`: the time ran out.
 */
export type Reversal =
  | { readonly verdict: 'found'; readonly margin: number; readonly ancestor: Pattern }
  | { readonly verdict: 'orphan' | 'none-within-margin' | 'unknown'; readonly margin: number };

type Failure = Exclude<Reversal['verdict'], 'found'>;

/** A board with no more cells than this is searched whole. */
const SMALL_BOARD = 1024;
const WIDEST_USUAL_MARGIN = 20;
/** For each way of looking, in the first round. Every further round doubles them. */
const [FIRST_TRIES, FIRST_MS] = [4, 3000];

/** Finds a pattern with few cells that becomes just this one, on the same board and under the same rule. */
export async function reverse(given: Pattern, options: ReverseOptions = {}): Promise<Reversal> {
  warnOfUnknownOptions('reverse', options, ['generations', 'margin', ...SOLVER_OPTIONS]);
  const pattern = checkedPattern(given);
  const { cells, rule, board } = pattern;
  const space = new Space(pattern, twoStateRule(rule, 'going back'));
  const asked = generationsOf(options.generations ?? 1, 'go back');
  checkLimit('the way back', asked, LIMITS.generationsBack);
  const generations = Number(asked);
  const isSmall = board !== null && board.width * board.height <= SMALL_BOARD;
  const {
    margin = isSmall
      ? Math.max(board.width, board.height)
      : Math.min(2 + 2 * generations, WIDEST_USUAL_MARGIN),
  } = options;
  if (!Number.isInteger(margin) || margin < 0) throw new LifeError('a margin is a whole number of cells');

  const generation = earlierGeneration(pattern, asked);
  const found = (ancestor: Pattern): Reversal => {
    if (becomes(ancestor, generations, cells)) return { verdict: 'found', margin, ancestor };
    throw new LifeError("the solver's answer does not become the pattern");
  };
  const withCells = (live: Places): Pattern =>
    createPattern({ cells: space.cellsOf(live), rule, board, generation });
  const target = space.placesOf(cells);
  if (generations === 0 || (target.size === 0 && space.bornAlone().length === 0))
    return found(withCells(target));

  const tables = Array.from({ length: generations }, (_, step) => space.tableAt(generation + BigInt(step)));
  const answer = await withSolver(options, async (session) => {
    const past = await session.run(ownPast(pattern, generations, margin));
    const reach = cells.box && inset(cells.box, BigInt(-margin));
    if (past && reach && reach.width * reach.height > LIMITS.solvedCells.most) return space.placesOf(past[0]);
    const box = new Set(cells.box ? space.within(cells.box) : board && space.within(boardBox(board)));
    return search(
      session,
      { space, tables, target, box, margin },
      past?.map((phase) => space.placesOf(phase)),
    );
  });
  return typeof answer === 'string' ? { verdict: answer, margin } : found(withCells(answer));
}

/** Not below 0, except that a flashing background must be in step. */
function earlierGeneration({ generation, rule, board }: Pattern, back: bigint): bigint {
  if (generation >= back) return generation - back;
  return rule.background === 'flashing' && !isFiniteBoard(board) ? (back - generation) % 2n : 0n;
}

async function search(
  session: SolverSession,
  descent: Descent,
  known: Places[] | undefined,
): Promise<Places | Failure> {
  const line = known ?? (await findLine(session, descent));
  if (typeof line === 'string') return line;
  // A parent may be far smaller than any phase, and is quick to find.
  const rival =
    known && descent.tables.length === 1 ? await searchAll(session, descent, FIRST_MS) : 'timeout';
  const ancestor = await thinned(session, descent, line);
  if (typeof rival === 'string') return ancestor;
  const other = await thinned(session, descent, rival);
  return other.size < ancestor.size ? other : ancestor;
}

/** The line's ancestor, or one with fewer cells that has the same child. */
async function thinned(
  session: SolverSession,
  { space, tables, box, margin }: Descent,
  [ancestor, child]: Places[],
): Promise<Places> {
  session.stage = 'looking for one with fewer cells';
  const puzzle = { space, table: tables[0], child, usual: new Set<number>() };
  const live = new Set(ancestor);
  await session.run(reduceChanges(puzzle, live, space.around(box, margin), seededRandom('fewest')));
  return live;
}

/** Every generation, from the ancestor. Either way of looking may be hopeless where the other is quick, so they take turns. */
async function findLine(session: SolverSession, descent: Descent): Promise<Places[] | Failure> {
  const isStepwise = descent.tables.length > 1 && descent.space.bornAlone().length === 0;
  const fits = fitsAtOnce(descent);
  if (!isStepwise && !fits) throw pastLimit('the search', LIMITS.solvedCells);
  for (let effort = 1; session.msLeft > 0; effort *= 2) {
    if (isStepwise) {
      const line = await searchStepwise(session, descent, { tries: effort * FIRST_TRIES, seed: `${effort}` });
      if (line) return line;
      if (await isOrphan(session, descent, effort * FIRST_MS)) return 'orphan';
    }
    const answer = fits
      ? await searchAll(session, descent, isStepwise ? effort * FIRST_MS : Infinity)
      : 'timeout';
    if (answer === 'unsatisfiable')
      return (await isOrphan(session, descent, Infinity)) ? 'orphan' : 'none-within-margin';
    if (answer !== 'timeout') return answer;
  }
  return 'unknown';
}
