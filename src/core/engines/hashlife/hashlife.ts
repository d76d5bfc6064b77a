import { bitLength, powerOfTwo } from '../../util/bits.ts';
import type { Cell, Cells } from '../../cells/cells.ts';
import type { Box } from '../../cells/geometry.ts';
import type { Pattern } from '../../pattern/pattern.ts';
import {
  boundingBox,
  checkLevel,
  exactPopulation,
  MIN_ROOT_LEVEL,
  type Quadtree,
} from '../../cells/quadtree.ts';
import { cellsOutside } from '../../cells/rim.ts';
import { planesFor } from '../../cells/states.ts';
import { levelAround } from '../../cells/transform.ts';
import type { Raster } from '../../render/raster.ts';
import { type EngineLimits, overCeiling, type PlaneEngine } from '../engine.ts';
import { EMPTY, RESULT } from './layout.ts';
import { Leaper } from './successor.ts';
import { collect, grow, tidy } from './memory.ts';
import { PoolFull } from './pool.ts';
import { NodeStore } from './store.ts';
import { exportCells, importCells, padded, type Root, trimmed, withCell } from './trees.ts';

/** One call of the kernel covers this leap, so no shorter one is cheaper. */
const FIRST_PACE = 4;
/** A leap of fewer results than this, about a fifth of a second, is followed by a longer one. */
const QUICK_LEAP = 2 ** 18;
/** However slow they are, leaps lengthen until this many would finish the run. */
const MOST_SLOW_LEAPS = 16n;
/**
 * Play is at least this many short runs, of at most so many results each on average. What it remembers is cheap to
 * compute again, so it keeps to the memory that it has. Any other run fills the ceiling before it forgets anything.
 */
const [LEAST_RUNS_OF_PLAY, MOST_WORK_IN_PLAY] = [64, 2 ** 14];

/** Runs the unbounded plane by remembering what each square becomes. It suits regular patterns and long runs. */
export class HashLifeEngine implements PlaneEngine {
  readonly name = 'hashlife';
  generation: bigint;
  private readonly limits: EngineLimits;
  private readonly store: NodeStore;
  private readonly leaper: Leaper;
  private root: Root = { node: EMPTY, level: MIN_ROOT_LEVEL };
  /** No leap is longer than 2^pace. One great leap would do, but would have nothing to show if it were stopped. */
  private pace = FIRST_PACE;
  private workAtLastLeap = 0;
  /** Growing or collecting, under way. Until it ends the store can be read, but not added to. */
  private upkeep: Generator<void, unknown> | undefined;
  private collections = 0;
  /** Since tidying was last considered. */
  private play = { runs: 0, workAtStart: 0 };

  constructor({ cells, rule, generation }: Pattern, limits: EngineLimits) {
    this.store = new NodeStore(planesFor(rule.states - 1));
    this.generation = generation;
    this.limits = limits;
    this.leaper = new Leaper(this.store, rule, limits.memoryBytes);
    this.replaceRoot(() => importCells(this.store, cells));
  }

  advanceTo(target: bigint, shouldStop: () => boolean): void {
    while (this.generation < target) {
      try {
        if (this.upkeep) this.continueUpkeep();
        else if (!this.leapToward(target, shouldStop)) return;
      } catch (thrown) {
        if (!(thrown instanceof PoolFull)) throw thrown;
        this.upkeep = this.makeRoom(thrown);
      }
      if (this.generation === target) this.play.runs++;
      if (shouldStop()) return;
    }
  }

  /** Leaps by a power of two. The lowest bits of the distance go first, so that leaps grow. False if stopped. */
  private leapToward(target: bigint, shouldStop: () => boolean): boolean {
    const remaining = target - this.generation;
    const exponent = Math.min(this.pace, bitLength(remaining & -remaining) - 1);
    // The cells must start within the middle quarter, since they may spread to the middle half.
    const level = Math.max(this.root.level + 2, exponent + 3);
    checkLevel(level - 1);
    const { node } = padded(this.store, this.root, level);
    const result = this.leaper.leap(node, level, exponent, this.generation, shouldStop);
    if (result === undefined) return false;
    this.root = trimmed(this.store, { node: result, level: level - 1 });
    this.generation += powerOfTwo(exponent);

    const wasQuick = this.leaper.work - this.workAtLastLeap < QUICK_LEAP;
    if (exponent === this.pace && (wasQuick || remaining >> BigInt(exponent) > MOST_SLOW_LEAPS)) this.pace++;
    this.workAtLastLeap = this.leaper.work;
    return true;
  }

  private *makeRoom(full: PoolFull): Generator<void> {
    const { store, limits, play } = this;
    const { work } = this.leaper;
    if (play.runs >= LEAST_RUNS_OF_PLAY) {
      this.play = { runs: 0, workAtStart: work };
      const isLight = work - play.workAtStart <= play.runs * MOST_WORK_IN_PLAY;
      if (isLight && (yield* tidy(store, full.pool, this.nodesInUse()))) return;
    }
    if (yield* grow(store, full.pool, limits)) return;
    this.collections++;
    yield* collect(store, full, this.nodesInUse(), limits);
  }

  private nodesInUse(): number[] {
    const { unfinished } = this.leaper;
    const results = unfinished.map((node) => (node > EMPTY ? this.store.child(node, RESULT) : EMPTY));
    return [this.root.node, ...unfinished, ...results];
  }

  private continueUpkeep(): void {
    const { upkeep } = this;
    this.upkeep = undefined;
    if (upkeep?.next().done === false) this.upkeep = upkeep;
  }

  /** Runs `build` until there is room for it. Each pool may need one collection; more would not help. */
  private replaceRoot(build: () => Root): void {
    this.leaper.abandon();
    const mostCollections = this.collections + 2;
    while (this.collections <= mostCollections) {
      while (this.upkeep) this.continueUpkeep();
      try {
        this.root = build();
        return;
      } catch (thrown) {
        if (!(thrown instanceof PoolFull)) throw thrown;
        this.upkeep = this.makeRoom(thrown);
      }
    }
    throw overCeiling('the pattern', this.limits);
  }

  set(x: bigint, y: bigint, state: number): void {
    checkLevel(levelAround({ x, y }));
    this.replaceRoot(() => withCell(this.store, this.root, x, y, state));
  }

  population(): bigint {
    return exactPopulation(this.tree);
  }

  box(): Box | null {
    return boundingBox(this.tree);
  }

  paint(raster: Raster): void {
    raster.paintTree(this.tree);
  }

  cells(): Cells {
    return exportCells(this.store, this.root);
  }

  cellsOutside(box: Box): Iterable<Cell> {
    return cellsOutside(this.tree, box);
  }

  private get tree(): Quadtree<number> {
    return this.store.treeAt(this.root.node, this.root.level);
  }
}
