// A state is a binary number, and each of its bits lies in a plane of its own.
import { lowestBit } from '../util/bits.ts';

export const MAX_PLANES = 8;

/** Bit x of `word(plane)` is that plane's bit of the state of cell x. */
export type PlaneWords = (plane: number) => number;

export function planesFor(topState: number): number {
  return Math.max(1, 32 - Math.clz32(topState));
}

export function stateIn(word: PlaneWords, planes: number, x: number): number {
  let state = 0;
  for (let plane = 0; plane < planes; plane++) state |= ((word(plane) >>> x) & 1) << plane;
  return state;
}

/** Calls `visit` for each state but 0 that occurs among 32 cells, with the cells that have it. */
export function forEachState(
  word: PlaneWords,
  planes: number,
  visit: (state: number, cells: number) => void,
): void {
  let rest = 0;
  for (let plane = 0; plane < planes; plane++) rest |= word(plane);
  while (rest !== 0) {
    const state = stateIn(word, planes, lowestBit(rest));
    let cells = rest;
    for (let plane = 0; plane < planes; plane++) cells &= (state >> plane) & 1 ? word(plane) : ~word(plane);
    visit(state, cells);
    rest &= ~cells;
  }
}

/** A plane's word, with cell x changed to have this state. */
export function withState(word: number, plane: number, x: number, state: number): number {
  return (word & ~(1 << x)) | (((state >> plane) & 1) << x);
}
