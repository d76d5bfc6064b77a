import { startSlice } from '../util/task.ts';
import type { Universe } from './universe.ts';

/** The task of advancing to a generation. After each slice of time it yields the generation that it has reached. */
export function* advancing(universe: Universe, generation: bigint): Generator<bigint, void> {
  do {
    universe.advance(generation - universe.generation, { shouldStop: startSlice() });
    yield universe.generation;
  } while (universe.generation < generation);
}
