// The questions that `reverse` puts to a solver.
import { LIMITS } from '../util/limits.ts';
import { seededRandom, shuffled } from '../util/random.ts';
import { reduceChanges } from './fewest.ts';
import { type Puzzle, solveFor } from './puzzle.ts';
import { Formula } from './sat/formula.ts';
import type { Failure, SolverSession } from './sat/solver.ts';
import type { Place, Places, Space } from './space.ts';
import { addStep, Layer } from './steps.ts';

export interface Descent {
  readonly space: Space;
  /** Of each step, from the ancestor's. */
  readonly tables: readonly Uint8Array[];
  readonly target: Places;
  /** The cells of the target's box. */
  readonly box: Places;
  /** How far from those the ancestor may reach. */
  readonly margin: number;
}

/** For one try at one parent, at first. */
const FIRST_TRY_MS = 1500;
/** How far from its child's cells a parent's may lie, in turn. */
const REACHES = [2, 3];

/** Whether it is proved in so long that the target's box has no parent, with any cells round both. */
export async function isOrphan(session: SolverSession, descent: Descent, ms: number): Promise<boolean> {
  const { space, tables, target, margin } = descent;
  session.stage = 'finding out whether it is an orphan';
  // Nothing lies round a whole board, so there its dead cells count too.
  const allowed = space.around(descent.box, margin);
  const box = space.isWhole(allowed) ? allowed : descent.box;
  const formula = new Formula();
  const parent = new Layer().free(formula, space.around(box, 1));
  await session.run(
    addStep(formula, { space, table: tables[tables.length - 1] }, [parent, new Layer(target)], box),
  );
  return (await session.ask(formula, ms)) === 'unsatisfiable';
}

/** Whether the cells of all the generations are few enough for `searchAll`. */
export function fitsAtOnce({ space, tables, box, margin }: Descent): boolean {
  let places = space.around(box, margin);
  let count = places.size;
  for (let step = 1; step < tables.length && count <= LIMITS.solvedCells.most; step++)
    count += (places = reachedFrom(space, places)).size;
  return count <= LIMITS.solvedCells.most;
}

function reachedFrom(space: Space, places: Places): Set<Place> {
  return new Set([...space.around(places, 1), ...space.bornAlone()]);
}

/** Asks for every generation at once, so that no ancestor within the margin is missed. */
export async function searchAll(
  session: SolverSession,
  descent: Descent,
  ms: number,
): Promise<Places[] | Failure> {
  const { space, tables, target, box, margin } = descent;
  session.stage = tables.length > 1 ? 'looking through every generation at once' : 'looking for a parent';
  const formula = new Formula();
  let places = space.around(box, margin);
  const layers = [new Layer().free(formula, places)];
  for (const [step, table] of tables.entries()) {
    places = reachedFrom(space, places);
    layers.push(step === tables.length - 1 ? new Layer(target) : new Layer().free(formula, places));
    await session.run(addStep(formula, { space, table }, [layers[step], layers[step + 1]], places));
  }
  const answer = await session.ask(formula, ms);
  return typeof answer === 'string' ? answer : layers.map((layer) => layer.liveIn(answer));
}

/**
 * Goes back a generation at a time, each as sparse as is quickly found, and starts again where one has no parent. That
 * is far quicker than `searchAll` where it succeeds, and proves nothing where it fails, which it may do `tries` times.
 */
export async function searchStepwise(
  session: SolverSession,
  descent: Descent,
  { tries, seed }: { tries: number; seed: string },
): Promise<Places[] | undefined> {
  const { space, tables, target, box, margin } = descent;
  const random = seededRandom(seed);
  const line = [target];
  for (let failures = 0; failures < tries && session.msLeft > 0 && line.length <= tables.length;) {
    const [child, back] = [line[0], line.length];
    session.stage = `looking ${back} of ${tables.length} generations back`;
    const puzzle: Puzzle = { space, table: tables[tables.length - back], child, usual: new Set() };
    const allowed = space.around(box, Math.ceil((margin * back) / tables.length));
    const near = space.around(child, REACHES[failures % REACHES.length]);
    // The order of its variables leads a solver to one answer or another.
    const free = (failures === 0 ? [...near] : shuffled([...near], random)).filter((place) =>
      allowed.has(place),
    );
    const parent = await solveFor(session, puzzle, new Set(free), FIRST_TRY_MS * (1 + failures / 2));
    if (typeof parent !== 'string') {
      const live = new Set(parent);
      if (back < tables.length) await session.run(reduceChanges(puzzle, live, allowed, random));
      line.unshift(live);
    } else if (back === 1 && parent === 'unsatisfiable') {
      return undefined;
    } else {
      line.splice(0, ++failures % 3 === 0 ? back - 1 : Math.min(1, back - 1));
    }
  }
  return line.length > tables.length ? line : undefined;
}
