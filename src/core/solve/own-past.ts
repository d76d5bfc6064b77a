import { evolve } from '../algebra/evolve.ts';
import { cycleWithin } from '../analysis/cycles/cycle.ts';
import type { Cells } from '../cells/cells.ts';
import { containsBox, inset, modulo } from '../cells/geometry.ts';
import { translate } from '../cells/transform.ts';
import type { Pattern } from '../pattern/pattern.ts';

const LONGEST_PERIOD = 200;

/**
 * What repeats has ancestors that need no solver: its own phases. This gives the one so many generations back and the one after
 * that, if the first lies within the margin.
 */
export function* ownPast(
  pattern: Pattern,
  generations: number,
  margin: number,
): Generator<bigint, Cells[] | undefined> {
  const { box } = pattern.cells;
  const cycle =
    box &&
    pattern.rule.background === 'dead' &&
    (yield* cycleWithin(pattern, LONGEST_PERIOD, { threads: 1 }));
  if (!box || !cycle) return undefined;
  const { period, shift } = cycle;
  // A ship's past may lie across an edge.
  if (pattern.board && (shift.x !== 0n || shift.y !== 0n)) return undefined;
  const phases = [BigInt(generations), BigInt(generations - 1)].map((back) => {
    const ahead = modulo(-back, period);
    const periods = (back + ahead) / period;
    return translate(evolve(pattern, ahead).cells, -periods * shift.x, -periods * shift.y);
  });
  return phases[0].box && containsBox(inset(box, BigInt(-margin)), phases[0].box) ? phases : undefined;
}
