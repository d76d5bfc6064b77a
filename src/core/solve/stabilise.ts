import { checkedPattern, createPattern, type Pattern } from '../pattern/pattern.ts';
import { LifeError } from '../util/errors.ts';
import { LIMITS } from '../util/limits.ts';
import { warnOfUnknownOptions } from '../util/options.ts';
import { seededRandom } from '../util/random.ts';
import { becomes } from './check.ts';
import { reduceChanges } from './fewest.ts';
import { changesIn, isRightAt, type Puzzle, solveFor } from './puzzle.ts';
import { SOLVER_OPTIONS, type SolverOptions, withSolver } from './sat/choose.ts';
import type { SolverSession } from './sat/solver.ts';
import { NOWHERE, type Places, stillSpace } from './space.ts';

/** How far from the cells that would change others may be changed, at each try. */
const DISTANCES = [1, 2, 4, 8];
const TRY_MS = 2000;

/** The still life that differs from the pattern in as few cells as can be found. It may be empty. */
export async function stabilise(given: Pattern, options: SolverOptions = {}): Promise<Pattern> {
  warnOfUnknownOptions('stabilise', options, SOLVER_OPTIONS);
  const pattern = checkedPattern(given);
  const space = stillSpace(pattern);
  const puzzle = { space, table: space.tableAt(pattern.generation), usual: space.placesOf(pattern.cells) };
  const near = new Set([
    ...[...puzzle.usual].flatMap((place) => space.squareOf(place)),
    ...space.bornAlone(),
  ]);
  const unstable = [...near].filter((place) => place !== NOWHERE && !isRightAt(puzzle, puzzle.usual, place));
  if (unstable.length === 0) return pattern;
  const live = await withSolver(options, (session) =>
    search(session, puzzle, new Set(unstable), near.size <= LIMITS.solvedCells.most / 2),
  );
  const still = createPattern({ ...pattern, cells: space.cellsOf(live) });
  if (!becomes(still, 1, still.cells)) throw new LifeError("the solver's answer is not still");
  return still;
}

/** A pattern that is not small is changed only near its unstable cells. */
async function search(
  session: SolverSession,
  puzzle: Puzzle,
  unstable: Places,
  isSmall: boolean,
): Promise<Places> {
  const { space, usual } = puzzle;
  session.stage = 'looking for a still life';
  // Emptiness is still too, and from there windows often find fewer changes in a pattern that is far from still.
  const starts: Places[] = isSmall && space.bornAlone().length === 0 ? [new Set()] : [];
  for (const distance of DISTANCES) {
    const answer = await solveFor(session, puzzle, space.around(unstable, distance), TRY_MS);
    if (typeof answer === 'string') continue;
    starts.unshift(answer);
    break;
  }
  if (starts.length === 0) throw new LifeError('no still life is found near these cells');
  session.stage = 'looking for one with fewer changes';
  const allowed = space.around([...(isSmall ? usual : []), ...changesIn(starts[0], usual), ...unstable], 2);
  const answers = starts.map((start) => new Set(start));
  for (const live of answers) await session.run(reduceChanges(puzzle, live, allowed, seededRandom('fewest')));
  return answers.reduce((best, live) =>
    changesIn(live, usual).length < changesIn(best, usual).length ? live : best,
  );
}
