// Steps only the tiles where something happens.
//
// A tile keeps two generations, and a step overwrites the older. If the cells that a tile reads are as they
// were two generations ago, then so is its next generation, which is therefore in place already: the tile
// sleeps. That covers empty space, still lifes and period-2 oscillators, which is nearly all ash.
//
// The two generations are staggered by one cell each way, an idea from Alan Hensel's applet, so that a step
// reads three neighbouring tiles and not eight.
//
// The kernel itself marks the tiles for the next step, without a branch: whether a tile has changed is too hard
// for a processor to predict. A mark is a whole byte, so threads can set them with no lock.
import { planesFor } from '../../cells/states.ts';
import type { Rule } from '../../rules/rule.ts';
import { ThreadPool, threadsFor } from '../../threads/thread-pool.ts';
import { REPORT_COUNT, REPORT_LACKING, sparseProgram, type SparseRoutines } from './kernel.ts';
import { ACROSS, AWAKE, DIAGONAL, GROUP_SIZE, LACKED, NEXT_LACKING, NO_TILE, TileMap } from './tiles.ts';

/** With fewer tiles than this, a thread's share of a step takes less time than handing it over. */
const TILES_PER_THREAD = 64;
/** Enough for V8 to start optimising. */
const WARM_UP_TILES = 512;
/** Roughly, on one thread. */
export const TILES_PER_MS = 2 ** 15;

const STEP_FROM = ['fromPhase0', 'fromPhase1'] as const;

export class TileStepper {
  readonly tiles: TileMap;
  /** Which of a tile's two generations is the present one. */
  phase = 0;
  /** About how many tiles the next step computes. At 0, nothing will change again but the phase. */
  awake = 0;
  private readonly threadPool: ThreadPool<SparseRoutines>;
  private readonly threads: number;
  private mostParts: number | undefined;
  /** What cut a step short. The present cells are whole, but the marks are cleared, so no step can follow. */
  private failure: unknown;

  /** The rules are for steps from phase 0 and from phase 1. `threads` is a ceiling. */
  constructor(rules: readonly Rule[], threads = 1, tilesExpected = 0) {
    this.tiles = new TileMap(planesFor(rules[0].states - 1));
    this.threads = threads;
    if (this.partsFor(tilesExpected) > 1) this.tiles.arena.share();
    this.threadPool = new ThreadPool(this.tiles.arena, sparseProgram(rules));
    if (tilesExpected >= WARM_UP_TILES) this.warmUp();
  }

  /**
   * V8 optimises a routine, on another thread, only once it has run for a while. Stepping a group of unused tiles
   * starts that now, so that it happens while the cells are loaded.
   */
  private warmUp(): void {
    const { tiles } = this;
    for (const [phase, name] of STEP_FROM.entries()) {
      for (let stepped = 0; stepped < WARM_UP_TILES; stepped += GROUP_SIZE) {
        for (let tile = GROUP_SIZE; tile < 2 * GROUP_SIZE; tile++) this.wake(tile, phase);
        this.threadPool.routines[name](1, 2, 0, tiles.marks(phase), tiles.marks(1 - phase));
      }
    }
  }

  /** Call for each tile whose present cells are changed. It may throw for want of memory, so best call it first. */
  noteEdit(tile: number): void {
    const { tiles, phase } = this;
    this.wake(tile, phase);
    for (let direction = ACROSS; direction <= DIAGONAL; direction++)
      this.wake(tiles.obtainNeighbour(tile, 1 - phase, direction), phase);
    // Edited cells follow from no earlier generation, so they cannot stand in for a later one.
    this.wake(tile, 1 - phase);
    this.awake = Math.min(this.awake + 1, tiles.size);
  }

  /** Tells the threads what lies ahead. */
  expect(generations: number, awake = this.awake): void {
    this.threadPool.expect((generations * awake) / TILES_PER_MS, this.partsFor(awake));
  }

  /** Empties the plane. */
  clear(): void {
    this.tiles.clear();
    this.phase = this.awake = 0;
    this.failure = undefined;
  }

  /** The memory limit keeps it below 2^32. */
  population(): number {
    this.threadPool.routines.countCells(this.tiles.end, this.phase);
    return this.reported(0, REPORT_COUNT) >>> 0;
  }

  /** Throws a LifeError where memory cannot be had, or a helper thread dies. */
  step(): void {
    if (this.failure) throw this.failure;
    try {
      this.awake = this.stepMarkedTiles();
    } catch (error) {
      this.failure = error;
      throw error;
    }
    this.phase = 1 - this.phase;
  }

  /** Returns how many there were. */
  private stepMarkedTiles(): number {
    const { tiles, phase } = this;
    const parts = this.partsFor(this.awake);
    this.threadPool.run(STEP_FROM[phase], tiles.groups, parts, tiles.marks(phase), tiles.marks(1 - phase));
    let stepped = 0;
    for (let part = 0; part < parts; part++) {
      stepped += this.reported(part, REPORT_COUNT);
      const lacking = this.reported(part, REPORT_LACKING);
      if (lacking !== NO_TILE) this.addLackedTiles(lacking);
    }
    return stepped;
  }

  private partsFor(tileCount: number): number {
    if (tileCount < 2 * TILES_PER_THREAD) return 1;
    this.mostParts ??= threadsFor(this.threads);
    return Math.min(this.mostParts, Math.floor(tileCount / TILES_PER_THREAD));
  }

  private reported(part: number, word: number): number {
    return this.tiles.arena.words[this.tiles.scratchWord(part) + word];
  }

  private addLackedTiles(first: number): void {
    const { tiles, phase } = this;
    // The kernel marked the tile that stood in for them.
    tiles.arena.bytes[tiles.marks(1 - phase) + NO_TILE] = 0;
    for (let tile = first; tile !== NO_TILE; tile = tiles.field(tile, NEXT_LACKING)) {
      for (let direction = ACROSS; direction <= DIAGONAL; direction++) {
        if (tiles.field(tile, LACKED + direction - ACROSS))
          this.wake(tiles.obtainNeighbour(tile, phase, direction), 1 - phase);
      }
    }
  }

  private wake(tile: number, phase: number): void {
    this.tiles.arena.bytes[this.tiles.marks(phase) + tile] = AWAKE;
  }
}
