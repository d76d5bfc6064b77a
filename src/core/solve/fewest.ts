// Makes an answer smaller. A SAT solver is quick to find some answer, and very slow to find the least.
// So one window after another gets its best cells, with the rest fixed, until none gains.
import { type Random, shuffled } from '../util/random.ts';
import { type Direction, DIRECTIONS, HEIGHT } from './columns.ts';
import { changesIn, isRightAt, type Puzzle } from './puzzle.ts';
import { NOWHERE, type Place, type Places } from './space.ts';
import { type Column, FRAME, NEXT, ROWS, WindowSearch } from './window.ts';

const LONGEST_WINDOW = 24;
/** It stops after so many rounds in a row without a gain, or so many in all. */
const [IDLE_ROUNDS, MOST_ROUNDS] = [6, 32];
/** Of a change's cost. It lets a window take another answer that is as good, from which a later one may gain. */
const JITTER = 0.05;

const searches = new WeakMap<Uint8Array, WindowSearch[]>();

/** Changes `live`, which must be an answer, to one with fewer changes. It is an answer at every yield. */
export function* reduceChanges(
  puzzle: Puzzle,
  live: Set<Place>,
  allowed: Places,
  random: Random,
): Generator<void> {
  const { table, usual } = puzzle;
  const known = searches.get(table) ?? [];
  searches.set(table, known);
  let changes = changesIn(live, usual);
  for (let round = 0, idle = 0; round < MOST_ROUNDS && idle < IDLE_ROUNDS; round++) {
    const direction = DIRECTIONS[round % 2];
    const search = (known[round % 2] ??= new WindowSearch(table, direction));
    const tried = new Set<Place>();
    for (const middle of shuffled(changes, random)) {
      if (tried.has(middle)) continue;
      const places = windowAbout(puzzle, middle, direction, random);
      for (const column of places.slice(2 * FRAME, -2 * FRAME))
        for (const place of column.slice(FRAME + 1, -FRAME - 1)) tried.add(place);
      const columns = columnsOf(puzzle, live, places, { allowed, random });
      const best = search.improve(columns);
      change(
        puzzle,
        live,
        places.flatMap((column, at) =>
          column.filter((_, row) => ((best[at] ^ columns[at].cells) >> row) & 1),
        ),
      );
      yield;
    }
    const before = changes.length;
    changes = changesIn(live, usual);
    idle = changes.length < before ? 0 : idle + 1;
  }
}

/** By column and then row. */
function windowAbout(
  { space }: Puzzle,
  middle: Place,
  { along, across }: Direction,
  random: Random,
): Place[][] {
  const length = Math.min(LONGEST_WINDOW, space.shortestLoop + FRAME);
  const [left, top] = [length >> 1, FRAME + 1 + (random() % (HEIGHT - 2))];
  return Array.from({ length }, (_, at) =>
    Array.from({ length: ROWS }, (_, row) =>
      space.beside(
        middle,
        (at - left) * along[0] + (row - top) * across[0],
        (at - left) * along[1] + (row - top) * across[1],
      ),
    ),
  );
}

function columnsOf(
  { space, child, usual }: Puzzle,
  live: Places,
  places: readonly (readonly Place[])[],
  { allowed, random }: { allowed: Places; random: Random },
): Column[] {
  // Joined edges may bring a cell into the window twice.
  const [seen, twice] = [new Set<Place>(), new Set<Place>()];
  for (const place of places.flat()) (seen.has(place) ? twice : seen).add(place);
  const bitsOf = (column: readonly Place[], has: (place: Place) => boolean): number =>
    column.reduce((bits, place, row) => bits | (Number(has(place)) << row), 0);
  const nextOf = (place: Place): number => {
    if (place === NOWHERE || space.isBorder(place)) return NEXT.any;
    return child ? Number(child.has(place)) : NEXT.same;
  };
  const isFree = (place: Place): boolean =>
    allowed.has(place) && !twice.has(place) && (child !== undefined || !space.isBorder(place));
  return places.map((column, at) => ({
    cells: bitsOf(column, (place) => live.has(place)),
    free: at < FRAME || at >= places.length - FRAME ? 0 : bitsOf(column, isFree),
    costs: column.map((place) => (usual.has(place) ? -1 : 1) + JITTER * (random() / 2 ** 31 - 1)),
    next: column.map(nextOf),
  }));
}

/** Toggles these cells, unless that is wrong, as it may be where a window crosses a twisted edge. */
function change(puzzle: Puzzle, live: Set<Place>, places: readonly Place[]): void {
  const toggle = (): void => places.forEach((place) => live.delete(place) || live.add(place));
  toggle();
  if (![...puzzle.space.around(places, 1)].every((place) => isRightAt(puzzle, live, place))) toggle();
}
