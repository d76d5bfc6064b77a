import { LifeError } from '../util/errors.ts';
import { checkLimit, LIMITS } from '../util/limits.ts';
import type { Whole } from '../util/whole.ts';
import { CellsBuilder, NodeCount } from './builder.ts';
import { Cells } from './cells.ts';
import { ORIGIN, type Point, pointAt } from './geometry.ts';
import { union } from './transform.ts';

/** Regions are 2^51 cells a side, which leaves a builder room for a block that starts at a region's edge. */
const REGION_BITS = 51n;
const HALF_REGION = 1n << (REGION_BITS - 1n);

/** @internal A builder, and a point in its coordinates. */
export interface Anchor {
  readonly builder: CellsBuilder;
  readonly x: number;
  readonly y: number;
}

/** @internal Collects blocks of cells that may lie any distance apart. */
export class Scatter {
  private readonly nodeCount = new NodeCount();
  /** The builder for the region about the origin, which holds every point of up to 15 digits. */
  readonly central = new CellsBuilder(ORIGIN, this.nodeCount);
  private readonly regions = new Map([['0,0', this.central]]);

  anchorAt({ x, y }: Point): Anchor {
    const [column, row] = [(x + HALF_REGION) >> REGION_BITS, (y + HALF_REGION) >> REGION_BITS];
    const origin = { x: column << REGION_BITS, y: row << REGION_BITS };
    const key = `${column},${row}`;
    let builder = this.regions.get(key);
    if (!builder) {
      checkLimit('the pattern', this.regions.size + 1, LIMITS.regions);
      this.regions.set(key, (builder = new CellsBuilder(origin, this.nodeCount)));
    }
    return { builder, x: Number(x - origin.x), y: Number(y - origin.y) };
  }

  build(): Cells {
    return [...this.regions.values()].reduce((cells, builder) => union(cells, builder.build()), Cells.EMPTY);
  }
}

export interface GivenCell {
  readonly x: Whole;
  readonly y: Whole;
  /** 1 where it is left out. */
  readonly state?: number;
}

/** @internal These cells, however far apart they are. */
export function cellsAt(cells: Iterable<GivenCell>): Cells {
  const scatter = new Scatter();
  for (const cell of cells) {
    const { state = 1 } = cell;
    if (!Number.isInteger(state) || state < 0 || state >= LIMITS.states.most)
      throw new LifeError(`states run from 0 to ${LIMITS.states.most - 1}, not ${state}`);
    const { builder, x, y } = scatter.anchorAt(pointAt(cell.x, cell.y));
    builder.addCell(x, y, state);
  }
  return scatter.build();
}
