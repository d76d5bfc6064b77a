// Half of a Life soup's work would go on gliders that have left it. So a small ship that is alone in its tile, with
// nothing ahead, is taken off the grid and followed by arithmetic. That is right as long as nothing comes near it,
// which is checked against the envelope after every step. It is put back if anything draws near.
import { cellsWord, TILE_SIZE } from '../../../engines/sparse/tiles.ts';
import { highestBit, lowBits, lowestBit } from '../../../util/bits.ts';
import { finish } from '../../../util/task.ts';
import { appendWord, type CellList, packCell, xOf, yOf } from '../../objects/cell-list.ts';
import { lastContact, type PlacedOrbit } from '../../objects/collisions.ts';
import type { ObjectCache } from '../../objects/object-cache.ts';
import type { LocatedOrbit } from '../../objects/orbit.ts';
import { columnOf, CONTACT, FIELD, INTERVAL, MIDDLE, rowOf } from './layout.ts';
import type { TileGrid } from './tile-grid.ts';

/** Its hull is placed for time 0, in the grid's coordinates. Its orbit starts at `time`. */
interface Ship extends Omit<PlacedOrbit, 'orbit'>, LocatedOrbit {
  readonly time: number;
  /** Where it was then. */
  readonly tile: number;
  isApproached: boolean;
  /** Even at the speed of light, nothing can be near it by then. */
  safeUntil: number;
}

/** So many rows of so many bits fit in a number. */
const LARGEST_SIDE = 7;
const ROW_VALUES = Array.from({ length: LARGEST_SIDE }, (_, y) => 2 ** (LARGEST_SIDE * y));
const [LONGEST_PERIOD, MOST_CELLS, MOST_SHAPES] = [12, 18, 2 ** 14];
/** The rows and columns of a tile whose cells, in either phase, have no neighbour in common with another tile's. */
const [FIRST_INNER, LAST_INNER] = [2, 27];
const OUTER_COLUMNS = lowBits(FIRST_INNER) | ~lowBits(LAST_INNER + 1);
/** A ship is off the grid only while nothing is so near. Little spreads further between two samples. */
const CLEARANCE = 14;
/** No ship's hull reaches further from its place, with its way in a sample and its clearance. */
const REACH = LARGEST_SIDE + LONGEST_PERIOD + INTERVAL + CLEARANCE;

export class EscapedShips {
  private readonly grid: TileGrid;
  private readonly cache: ObjectCache;
  private readonly ships: Ship[] = [];
  /** The ship that each small shape is, or null. */
  private readonly shapes = new Map<number, LocatedOrbit | null>();

  constructor(grid: TileGrid, cache: ObjectCache) {
    this.grid = grid;
    this.cache = cache;
  }

  get count(): number {
    return this.ships.length;
  }

  clear(): void {
    this.ships.length = 0;
  }

  populationAt(time: number): number {
    let population = 0;
    for (const { orbit, time: start } of this.ships)
      population += orbit.phases[(time - start) % orbit.period].length;
    return population;
  }

  clustersAt(time: number): CellList[] {
    return this.ships.map((ship) => ship.orbit.at(time - ship.time, ship.offset));
  }

  /** Whether every ship kept out of contact with the envelope between these times. */
  wereUndisturbed(from: number, to: number): boolean {
    for (const ship of this.ships) {
      if (to <= ship.safeUntil) continue;
      const distance = this.distanceOf(ship, to);
      // A ship and what chases it may each move a cell in a generation.
      ship.safeUntil = to + Math.floor(distance / 2);
      ship.isApproached = distance < 0 && !this.isClear(ship, from, to, CLEARANCE);
      if (ship.isApproached && !this.isClear(ship, from, to, CONTACT)) return false;
    }
    return true;
  }

  /** Takes ships off the grid and puts them back, in phase 0. Says whether there was room for that. */
  review(time: number): boolean {
    const { grid, ships } = this;
    let leaving: Ship[] = [];
    for (let index = grid.changedCount - 1; index >= 0; index--) {
      const ship = this.shipIn(grid.changedTile(index), time);
      if (ship && !willMeetAny(ship, ships) && !willMeetAny(ship, leaving)) leaving.push(ship);
    }
    // Ships that fly side by side can only leave together.
    for (let before = 0; leaving.length > 0 && leaving.length !== before;) {
      const tiles = leaving.map(({ tile }) => tile);
      before = leaving.length;
      leaving = leaving.filter((ship) => this.hasClearWay(ship, tiles));
    }
    for (const ship of leaving) {
      grid.erase(ship.tile);
      ships.push(ship);
    }
    for (let index = ships.length - 1; index >= 0; index--) {
      if (!ships[index].isApproached) continue;
      const [ship] = ships.splice(index, 1);
      if (!grid.add(ship.orbit.at(time - ship.time, ship.offset))) return false;
    }
    return true;
  }

  private shipIn(tile: number, time: number): Ship | undefined {
    const { grid } = this;
    const columns = grid.field(tile, FIELD.columns);
    const left = lowestBit(columns);
    if (columns === 0 || columns & OUTER_COLUMNS || highestBit(columns) - left >= LARGEST_SIDE)
      return undefined;
    if (grid.field(tile, FIELD.population) > MOST_CELLS) return undefined;
    let top = -1;
    let shape = 0;
    for (let y = 0; y < TILE_SIZE; y++) {
      const row = grid.row(tile, cellsWord(0, 0), y);
      const either = row | grid.row(tile, cellsWord(1, 0), y);
      if (either === 0) continue;
      if (y < FIRST_INNER || y > LAST_INNER || either & OUTER_COLUMNS) return undefined;
      if (row === 0) continue;
      if (top < 0) top = y;
      if (y - top >= LARGEST_SIDE) return undefined;
      shape += (row >>> left) * ROW_VALUES[y - top];
    }
    const found = this.shipOfShape(shape);
    if (!found) return undefined;
    const { orbit } = found;
    const x = columnOf(tile) * TILE_SIZE + left + xOf(found.offset);
    const y = rowOf(tile) * TILE_SIZE + top + yOf(found.offset);
    const offset = packCell(x - MIDDLE, y - MIDDLE);
    return {
      orbit,
      offset,
      time,
      tile,
      isApproached: false,
      safeUntil: 0,
      x: x - time * orbit.speedX,
      y: y - time * orbit.speedY,
    };
  }

  private shipOfShape(shape: number): LocatedOrbit | null {
    const { shapes } = this;
    const known = shapes.get(shape);
    if (known !== undefined) return known;
    const cells: number[] = [];
    for (const [y, value] of ROW_VALUES.entries())
      appendWord(cells, packCell(0, y), Math.floor(shape / value) % 2 ** LARGEST_SIDE);
    const found = finish(this.cache.orbitOf(cells, LONGEST_PERIOD));
    const ship = found && found.orbit.shift !== 0 ? found : null;
    if (shapes.size === MOST_SHAPES) shapes.clear();
    shapes.set(shape, ship);
    return ship;
  }

  private hasClearWay(ship: Ship, exceptIn: readonly number[]): boolean {
    for (let time = ship.time; this.distanceOf(ship, time) < 0; time += INTERVAL)
      if (!this.isClear(ship, time, time + INTERVAL, CLEARANCE, exceptIn)) return false;
    return true;
  }

  /** At least this much lies between its reach and every tile that has been used. */
  private distanceOf({ orbit, x, y }: Ship, time: number): number {
    return this.grid.distanceTo(x + time * orbit.speedX, y + time * orbit.speedY) - REACH;
  }

  private isClear(
    { orbit, x, y }: Ship,
    from: number,
    to: number,
    margin: number,
    exceptIn?: readonly number[],
  ): boolean {
    const { hull, speedX, speedY } = orbit;
    return this.grid.isClear(
      Math.floor(x + hull.left + Math.min(from * speedX, to * speedX)) - margin,
      Math.floor(y + hull.top + Math.min(from * speedY, to * speedY)) - margin,
      Math.ceil(x + hull.right + Math.max(from * speedX, to * speedX)) + margin,
      Math.ceil(y + hull.bottom + Math.max(from * speedY, to * speedY)) + margin,
      exceptIn,
    );
  }
}

function willMeetAny(ship: Ship, others: readonly Ship[]): boolean {
  return others.some((other) => lastContact(ship, other, CONTACT) >= ship.time);
}
