import { planesFor, stateIn } from '../../cells/states.ts';
import { TileStepper } from '../../engines/sparse/stepper.ts';
import { NO_TILE, TILE_SIZE } from '../../engines/sparse/tiles.ts';
import { hasCircuit } from '../../rules/circuit.ts';
import { type Rule, rulesAgainstBackground } from '../../rules/rule.ts';
import { lowestBit } from '../../util/bits.ts';
import { isPauseAt } from '../../util/task.ts';
import { appendWord, packCell, type CellList, stateOf, union, withState, xOf, yOf } from './cell-list.ts';
import { clustersOf, contactOf } from './contact.ts';
import { type Observation, type Plane, SAMPLE } from './run.ts';

const FEW_TILES = 64;
/** Stepping this many tiles takes about a millisecond. */
const MUCH_WORK = 2 ** 14;

export function runsOnTiles(rule: Rule): boolean {
  return rule.range === 1 && hasCircuit(rule);
}

/**
 * The unbounded plane, on the sparse engine's tiles. Unlike a `Universe` it takes and
 * gives cell lists, can be loaded again and again, and tells how much work it did.
 */
export class TilePlane implements Plane {
  time = 0;
  readonly sample = SAMPLE;
  private readonly stepper: TileStepper;
  private readonly planes: number;
  private readonly contact: number;
  private tilesBeforeFreeing = FEW_TILES;

  /** Cells must have the background of this generation. */
  constructor(rule: Rule, generation: bigint) {
    this.stepper = new TileStepper(rulesAgainstBackground(rule, generation));
    this.planes = planesFor(rule.states - 1);
    this.contact = contactOf(rule);
  }

  *load(cells: CellList): Generator<void, void> {
    const { stepper } = this;
    const { tiles } = stepper;
    stepper.clear();
    this.time = 0;
    this.tilesBeforeFreeing = FEW_TILES;
    let tile = NO_TILE;
    for (let index = 0; index < cells.length; index++) {
      const x = xOf(cells[index]);
      const y = yOf(cells[index]);
      const previous = tile;
      tile = tiles.obtain(x >> 5, y >> 5);
      for (let plane = 0, bits = stateOf(cells[index]); bits !== 0; plane++, bits >>= 1)
        tiles.write(tile, 0, plane, y & 31, tiles.read(tile, 0, plane, y & 31) | ((bits & 1) << (x & 31)));
      if (tile !== previous) stepper.noteEdit(tile);
      if (isPauseAt(index)) yield;
    }
  }

  advance(generations: number): number {
    const { stepper } = this;
    stepper.expect(0);
    // Each step counts as the tiles that were awake before it.
    const before = stepper.work - stepper.awake;
    const work = (): number => stepper.work - stepper.awake - before;
    for (const end = this.time + generations; this.time < end && work() < MUCH_WORK;)
      this.time += stepper.step(end - this.time);
    if (stepper.tiles.size > this.tilesBeforeFreeing) {
      stepper.tiles.freeEmpty();
      this.tilesBeforeFreeing = 1.5 * stepper.tiles.size + FEW_TILES;
    }
    return work();
  }

  population(): number {
    return this.stepper.population();
  }

  *observe(lead: number, span: number, advance: (generations: number) => void): Generator<void, Observation> {
    let cells = yield* this.cells();
    let envelope: CellList = cells.map(Math.floor);
    let work = 0;
    for (let seen = 1; seen < lead + span; seen++) {
      advance(1);
      const present = yield* this.cells();
      if (seen === lead) cells = present;
      envelope = yield* union(envelope, present);
      work += envelope.length;
    }
    return { clusters: yield* clustersOf(cells, this.contact, envelope), work };
  }

  *cells(): Generator<void, CellList> {
    const { tiles } = this.stepper;
    const used = [];
    for (let tile = tiles.after(NO_TILE); tile !== NO_TILE; tile = tiles.after(tile)) used.push(tile);
    used.sort((a, b) => tiles.rowOf(a) - tiles.rowOf(b) || tiles.columnOf(a) - tiles.columnOf(b));
    const cells: number[] = [];
    for (let first = 0; first < used.length; yield) first = this.appendBand(cells, used, first);
    return cells;
  }

  /** Appends the row of tiles that starts at index `first`, and returns where the next starts. */
  private appendBand(cells: number[], used: readonly number[], first: number): number {
    const { tiles, phase } = this.stepper;
    const row = tiles.rowOf(used[first]);
    let end = first + 1;
    while (end < used.length && tiles.rowOf(used[end]) === row) end++;
    for (let y = 0; y < TILE_SIZE; y++) {
      for (let index = first; index < end; index++) {
        const word = tiles.occupied(used[index], phase, y);
        if (word === 0) continue;
        const left = tiles.columnOf(used[index]) * TILE_SIZE + phase;
        const corner = packCell(left, row * TILE_SIZE + y + phase);
        if (this.planes === 1) appendWord(cells, corner, word);
        else this.appendStates(cells, corner, used[index], y);
      }
    }
    return end;
  }

  private appendStates(cells: number[], corner: number, tile: number, y: number): void {
    const { tiles, phase } = this.stepper;
    const planeWord = (plane: number): number => tiles.read(tile, phase, plane, y);
    for (let word = tiles.occupied(tile, phase, y); word !== 0; word &= word - 1)
      cells.push(withState(corner + lowestBit(word), stateIn(planeWord, this.planes, lowestBit(word))));
  }
}
