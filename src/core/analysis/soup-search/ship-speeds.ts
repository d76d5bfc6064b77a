import { readPattern } from '../../formats/read.ts';
import { describeSpeed, speedOf } from '../../pattern/ship-speed.ts';
import { finish } from '../../util/task.ts';
import { cycleWithin } from '../cycles/cycle.ts';
import { isMoving } from '../cycles/motion.ts';
import { periodOf } from '../objects/apgcode.ts';

/** Longer than any that a search can find. */
const LONGEST_PERIOD = 2 ** 16;

export function isShip({ apgcode }: { readonly apgcode: string }): boolean {
  return apgcode.startsWith('xq');
}

/** A code does not state its speed, so the ship is run. In a result that was edited it may be none. */
export function speedOfShip(apgcode: string, rule: string): string {
  const period = Math.min(periodOf(apgcode), LONGEST_PERIOD);
  const cycle = finish(cycleWithin(readPattern(apgcode, { rule }), period, {}));
  if (!cycle || !isMoving(cycle)) return 'unknown';
  return describeSpeed(speedOf(Number(cycle.shift.x), Number(cycle.shift.y), Number(cycle.period)));
}
