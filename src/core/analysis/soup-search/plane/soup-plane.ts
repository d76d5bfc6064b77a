import type { Rule } from '../../../rules/rule.ts';
import { type CellList } from '../../objects/cell-list.ts';
import type { ObjectCache } from '../../objects/object-cache.ts';
import type { Observation, Plane } from '../../objects/run.ts';
import { EscapedShips } from './escaped-ships.ts';
import { GridClusters } from './grid-clusters.ts';
import { INTERVAL } from './layout.ts';
import { TileGrid } from './tile-grid.ts';

/** A ship that is off the grid counts as the tiles that it would keep awake, at most. */
const TILES_A_SHIP = 4;

/**
 * A plane for small patterns with two states, several times as fast as a `TilePlane`. It fails, with infinite work,
 * if the cells outgrow its grid or come near a ship that it has taken off.
 */
export class SoupPlane implements Plane {
  time = 0;
  readonly sample = INTERVAL;
  hasFailed = false;
  /** Ships stay on the grid until then. A disturbed ship raises it, so that the same cells can be run again. */
  keepsShipsUntil = 0;
  private readonly grid: TileGrid;
  private readonly ships: EscapedShips;
  private readonly clusters: GridClusters;
  /** The time from which the envelope is being gathered, during an observation. */
  private observedFrom: number | undefined;

  constructor(rule: Rule, cache: ObjectCache) {
    this.grid = new TileGrid(rule);
    this.ships = new EscapedShips(this.grid, cache);
    this.clusters = new GridClusters(cache);
  }

  // oxlint-disable-next-line require-yield
  *load(cells: CellList): Generator<void, void> {
    this.time = 0;
    this.observedFrom = undefined;
    this.ships.clear();
    this.grid.clear();
    this.hasFailed = !this.grid.add(cells);
  }

  advance(generations: number): number {
    const { grid, ships, time, observedFrom = time } = this;
    // A whole number, which V8 then keeps as one.
    this.time = (time + generations) | 0;
    if (this.hasFailed) return Infinity;
    const work =
      grid.step(generations, observedFrom === time) + generations * (1 + TILES_A_SHIP * ships.count);
    const wasDisturbed = !ships.wereUndisturbed(time, this.time);
    if (wasDisturbed) this.keepsShipsUntil = this.time;
    this.hasFailed = wasDisturbed || !grid.hasRoom;
    const isDue = this.observedFrom === undefined && this.time % INTERVAL === 0;
    if (isDue && this.time >= this.keepsShipsUntil) this.hasFailed ||= !ships.review(this.time);
    return this.hasFailed ? Infinity : work;
  }

  /** Only in even generations. */
  population(): number {
    return this.grid.population + this.ships.populationAt(this.time);
  }

  *observe(lead: number, span: number, advance: (generations: number) => void): Generator<void, Observation> {
    const from = (this.observedFrom = this.time);
    while (this.time < from + lead) advance(from + lead - this.time);
    if (this.hasFailed) return { clusters: [], work: Infinity };
    this.grid.keepCells();
    for (const last = from + lead + span - 1; this.time < last; yield) advance(last - this.time);
    this.observedFrom = undefined;
    const { list, envelopeCells } = this.grid.listClusters();
    const clusters = this.clusters.read(list);
    for (const ship of this.ships.clustersAt(from + lead)) clusters.push(ship);
    return { clusters, work: (lead + span) * (envelopeCells + this.ships.populationAt(from)) };
  }
}
