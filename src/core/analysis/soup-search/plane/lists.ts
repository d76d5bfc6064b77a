// Kernel code for a grid's lists of tiles.
import type { Int, Routine } from '../../../codegen/ir/routine.ts';
import { listAddress } from './layout.ts';

export function forEachOn(routine: Routine, list: number, visit: (tile: Int) => void): void {
  const [entry, end] = [routine.variable(listAddress(list)), routine.load('int', 4 * list)];
  routine.repeatWhile(
    () => routine.int('differs', entry, end),
    () => {
      visit(routine.load('int', entry));
      routine.increase(entry, 4);
    },
  );
}

/** As `forEachOn`, and leaves the list empty. */
export function takeEachOff(routine: Routine, list: number, visit?: (tile: Int) => void): void {
  forEachOn(routine, list, (tile) => {
    routine.store(tile, 4 * list, 0);
    visit?.(tile);
  });
  routine.store(4 * list, 0, listAddress(list));
}

/** Gives `describe` a way to append a tile unless a condition is 0. That takes no branch, and lists no tile twice. */
export function appendingTo(
  routine: Routine,
  list: number,
  describe: (appendIf: (isWanted: Int | undefined, tile: Int) => void) => void,
): void {
  const end = routine.variable(routine.load('int', 4 * list));
  describe((isWanted, tile) => {
    const before = routine.load('int', tile, 4 * list);
    const after = isWanted ? routine.select(isWanted, 4, before) : 4;
    routine.store(tile, 4 * list, after);
    routine.store(end, 0, tile);
    routine.increase(end, routine.int('xor', after, before));
  });
  routine.store(4 * list, 0, end);
}
