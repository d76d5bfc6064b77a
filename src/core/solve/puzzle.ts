import { Formula } from './sat/formula.ts';
import type { Failure, SolverSession } from './sat/solver.ts';
import type { Place, Places, Space } from './space.ts';
import { addStep, Layer } from './steps.ts';

/** To choose one generation's cells. */
export interface Puzzle {
  readonly space: Space;
  readonly table: Uint8Array;
  /** What they must become in one step. Without it, they must stay as they are. */
  readonly child?: Places;
  /** Each cell in which they differ from these is a change. */
  readonly usual: Places;
}

export function changesIn(live: Places, usual: Places): Place[] {
  return [...new Set([...live, ...usual])].filter((place) => live.has(place) !== usual.has(place));
}

export function isRightAt({ space, table, child }: Puzzle, live: Places, place: Place): boolean {
  return space.isAliveAfter(table, live, place) === (child ?? live).has(place);
}

/** Solves for the free cells, with the others as usual. Those that are not next to a free one must be right. */
export async function solveFor(
  session: SolverSession,
  puzzle: Puzzle,
  free: Places,
  ms: number,
): Promise<Places | Failure> {
  const { space, child, usual } = puzzle;
  const formula = new Formula();
  const layer = new Layer(usual).free(formula, free, usual);
  const places = new Set([...space.around(free, 1), ...(child ?? [])]);
  await session.run(addStep(formula, puzzle, [layer, child ? new Layer(child) : layer], places));
  const answer = await session.ask(formula, ms);
  return typeof answer === 'string' ? answer : layer.liveIn(answer);
}
