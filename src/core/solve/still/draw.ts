// Draws a picture as a still life. It starts from no cells, and redraws strip after strip in all four directions.
import { CellsBuilder } from '../../cells/builder.ts';
import type { Cells } from '../../cells/cells.ts';
import { isFiniteBoard } from '../../pattern/board.ts';
import { createPattern, type Pattern } from '../../pattern/pattern.ts';
import { isBornAlone } from '../../rules/rule.ts';
import { LifeError } from '../../util/errors.ts';
import { seededRandom } from '../../util/random.ts';
import { reporting } from '../../util/task.ts';
import { becomes } from '../check.ts';
import { DIRECTIONS, HEIGHT } from '../columns.ts';
import { stillSpace } from '../space.ts';
import { Likeness } from './likeness.ts';
import type { Shading } from './shading.ts';
import { StripSearch } from './strip.ts';
import { type Successors, successorsFor } from './successors.ts';

const PASSES = 12;
/** From one strip to the next, so that they overlap. */
const STRIP_STEP = HEIGHT - 2;
/** The square that shows how dense a rule's still lifes can be. Asking for far too much can give less than asking for a little. */
const SAMPLE = { side: 30, edge: 4, densities: [0.6, 1], shortfall: 0.05 };

/** A still life within (0, 0) and the shading's size. It yields the share that is done. */
export function* drawStill(
  shading: Shading,
  { rule, board }: Pick<Pattern, 'rule' | 'board'>,
  seed = '',
): Generator<number, Cells> {
  const table = stillSpace({ rule, board }).tableAt(0n);
  if (isBornAlone(rule) && isFiniteBoard(board))
    throw new LifeError(`${rule.text} has B0, so on a finite board no picture can have an empty background`);
  const successors = DIRECTIONS.map((direction) => successorsFor(table, direction));
  // Black gets this density, since asking for more would flatten the dark greys.
  let densest = 0;
  for (const asked of SAMPLE.densities) {
    densest = Math.max(densest, yield* reporting(densityReached(successors, asked), () => 0));
    if (densest > 0 && densest < asked - SAMPLE.shortfall) break;
  }
  if (densest === 0) throw new LifeError(`no still life is found under ${rule.text}`);

  const { width, height, darkness } = shading;
  const likeness = new Likeness(
    width,
    height,
    darkness.map((share) => share * densest),
  );
  yield* redraw(likeness, successors, seed);
  const builder = new CellsBuilder();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (likeness.cells[likeness.indexOf(x, y)]) builder.addCell(x, y);
  }
  const cells = builder.build();
  if (!cells.box)
    throw new LifeError(
      'no still life is found that looks like it: it is too small, or too light unless it is inverted',
    );
  if (!becomes(createPattern({ cells, rule }), 1, cells)) throw new Error('what was drawn is not still');
  return cells;
}

function* densityReached(successors: readonly Successors[], asked: number): Generator<number, number> {
  const { side, edge } = SAMPLE;
  const likeness = new Likeness(side, side, new Float32Array(side ** 2).fill(asked));
  yield* redraw(likeness, successors, '');
  let live = 0;
  for (let y = edge; y < side - edge; y++) {
    for (let x = edge; x < side - edge; x++) live += likeness.cells[likeness.indexOf(x, y)];
  }
  return live / (side - 2 * edge) ** 2;
}

function* redraw(
  likeness: Likeness,
  successors: readonly Successors[],
  seed: string,
): Generator<number, void> {
  const { width, height } = likeness;
  const [search, random] = [new StripSearch(likeness), seededRandom(seed)];
  for (let pass = 0; pass < PASSES; pass++) {
    const { along, across } = DIRECTIONS[pass % DIRECTIONS.length];
    const [length, breadth] = along[0] === 0 ? [height, width] : [width, height];
    const start = likeness.indexOf(along[0] < 0 ? width - 1 : 0, along[1] < 0 ? height - 1 : 0);
    const [stepAlong, stepAcross] = [along, across].map(([x, y]) => x + y * likeness.stride);
    for (let row = -(random() % (HEIGHT - 1)); row < breadth; row += STRIP_STEP) {
      const inside = (2 ** Math.min(HEIGHT, breadth - row) - 1) & (-1 << Math.max(0, -row));
      const strip = { first: start + row * stepAcross, along: stepAlong, across: stepAcross, length, inside };
      search.improve(strip, successors[pass % DIRECTIONS.length]);
      yield (pass + Math.max(0, row) / breadth) / PASSES;
    }
  }
}
