import { TileStepper } from '../../engines/sparse/stepper.ts';
import { cellsWord, GROUP_SIZE, NO_TILE, TILE_SIZE, tileWordsFor } from '../../engines/sparse/tiles.ts';
import { type Rule, rulesAgainstBackground } from '../../rules/rule.ts';
import { Routine } from '../../wasm/routine.ts';
import type { Callable } from '../../wasm/script.ts';
import { appendWord, spotAt, type Spots, xOf, yOf } from '../spots.ts';

const FEW_TILES = 64;
const MUCH_WORK = 2 ** 14;

/** The rules for the step from this generation, and for the next. */
export function rulesFrom(rule: Rule, generation: bigint): Rule[] {
  const rules = rulesAgainstBackground(rule);
  return generation % 2n === 0n ? rules : rules.toReversed();
}

/** The unbounded plane under a rule with two states, which can be loaded again and again. */
export class Plane {
  /** Generations since the load. */
  time = 0;
  private readonly stepper: TileStepper;
  private readonly countCells: Callable;
  private tilesBeforeFreeing = FEW_TILES;

  /** Cells must have the background of this generation. */
  constructor(rule: Rule, generation: bigint) {
    this.stepper = new TileStepper(rulesFrom(rule, generation));
    this.countCells = this.stepper.tiles.arena.compile({ count: countingRoutine() }).count;
  }

  load(spots: Spots): void {
    const { stepper } = this;
    const { tiles } = stepper;
    stepper.clear();
    this.time = 0;
    this.tilesBeforeFreeing = FEW_TILES;
    let tile = NO_TILE;
    for (const spot of spots) {
      const x = xOf(spot);
      const y = yOf(spot);
      const previous = tile;
      tile = tiles.obtain(x >> 5, y >> 5);
      tiles.write(tile, 0, 0, y & 31, tiles.read(tile, 0, 0, y & 31) | (1 << (x & 31)));
      if (tile !== previous) stepper.noteEdit(tile);
    }
  }

  /** Returns the work done. It stops short, after at least one generation, if that is much. */
  advance(generations: number): number {
    const { stepper } = this;
    let work = 0;
    for (const end = this.time + generations; this.time < end && work < MUCH_WORK; this.time++) {
      work += stepper.awake + 1;
      stepper.step();
    }
    if (stepper.tiles.size > this.tilesBeforeFreeing) {
      stepper.tiles.freeEmpty();
      this.tilesBeforeFreeing = 1.5 * stepper.tiles.size + FEW_TILES;
    }
    return work;
  }

  population(): number {
    const { tiles, phase } = this.stepper;
    this.countCells(tiles.groups * GROUP_SIZE, 4 * cellsWord(phase, 0), 4 * tiles.scratchWord(0));
    return tiles.arena.words[tiles.scratchWord(0)];
  }

  spots(): Spots {
    const { tiles, phase } = this.stepper;
    const order: number[] = [];
    for (let tile = tiles.after(NO_TILE); tile !== NO_TILE; tile = tiles.after(tile)) order.push(tile);
    order.sort((a, b) => tiles.rowOf(a) - tiles.rowOf(b) || tiles.columnOf(a) - tiles.columnOf(b));

    const spots: number[] = [];
    for (let first = 0, end = 0; first < order.length; first = end) {
      const row = tiles.rowOf(order[first]);
      while (end < order.length && tiles.rowOf(order[end]) === row) end++;
      for (let y = 0; y < TILE_SIZE; y++) {
        for (let index = first; index < end; index++) {
          const word = tiles.read(order[index], phase, 0, y);
          if (word === 0) continue;
          const x = tiles.columnOf(order[index]) * TILE_SIZE;
          appendWord(spots, spotAt(x + phase, row * TILE_SIZE + y + phase), word);
        }
      }
    }
    return spots;
  }
}

/** Adds up the cells at an offset in each of the first so many records, and stores the sum at an address. */
function countingRoutine(): Routine {
  return new Routine(3, (routine, records, offset, result) => {
    const sum = routine.variable(0);
    routine.repeat(records, (record) => {
      const cells = routine.element(offset, record, 4 * tileWordsFor(1));
      for (let row = 0; row < TILE_SIZE; row++)
        routine.assign(sum, routine.int('add', sum, routine.countBits(routine.load('int', cells, 4 * row))));
    });
    routine.store(result, 0, sum);
  });
}
