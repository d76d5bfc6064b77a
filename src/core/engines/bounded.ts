// Runs a board on an engine that knows only the plane, so that memory follows the pattern and not the board.
//
// Nothing travels faster than a cell a generation, so cells that lie d from the nearest edge run for d
// generations as if there were none. Once they touch it, they go a generation at a time: the cells on the
// edge are copied into the halo, the plane is stepped, and whatever lies outside is cleared.
import { bitLength, powerOfTwo } from '../bits.ts';
import { LifeError } from '../errors.ts';
import { checkLimit, LIMITS } from '../limits.ts';
import { type Board, describeSize, isFiniteBoard } from '../pattern/board.ts';
import type { Cell, Cells } from '../pattern/cells.ts';
import { type Box, containsPoint, inset } from '../pattern/geometry.ts';
import type { Pattern } from '../pattern/pattern.ts';
import { Surface } from '../pattern/surface.ts';
import { clip, sameCells } from '../pattern/transform.ts';
import type { Raster } from '../render/raster.ts';
import { backgroundState, isBornAlone, type Rule } from '../rules/rule.ts';
import { CycleFinder, LONG_RUN, STEPS_PER_LOOK } from './cycle.ts';
import type { Engine, EngineName, PlaneEngine } from './engine.ts';

export class BoundedEngine implements Engine {
  private readonly plane: PlaneEngine;
  private readonly rule: Rule;
  private readonly surface: Surface;
  /** The cells that may be alive after a step. */
  private readonly habitable: Box;
  /** The cells that are neither on the edge nor next to a cell that must stay dead. */
  private readonly interior: Box;
  /** The cells that lie outside `interior`, where they are known. */
  private edgeCells: Cell[] | undefined;
  /** Set while the plane may hold cells outside this box. They outlast a step only if it meets a limit. */
  private strayOutside: Box | undefined;
  private readonly cycles: CycleFinder<{ cells: Cells; background: number }>;
  /** Whole cycles, of which the plane knows nothing. */
  private skipped = 0n;
  private moves = 0;

  constructor(pattern: Pattern, board: Board, createPlane: (pattern: Pattern) => PlaneEngine) {
    if (isFiniteBoard(board) && isBornAlone(pattern.rule))
      throw new LifeError(
        `${pattern.rule.text} fills the ${describeSize(board)} board, so it needs the dense engine`,
      );
    this.plane = createPlane(pattern);
    this.rule = pattern.rule;
    this.surface = new Surface(board);
    this.habitable = inset(this.surface.box, board.edges === 'dead-border' ? 1n : 0n);
    this.interior = inset(this.habitable, 1n);
    const background = (): number => backgroundState(this.rule, this.generation);
    this.cycles = new CycleFinder(
      () => ({ cells: this.snapshot(), background: background() }),
      (kept) => kept.background === background() && sameCells(kept.cells, this.snapshot()),
    );
  }

  get name(): EngineName {
    return this.plane.name;
  }

  get generation(): bigint {
    return this.plane.generation + this.skipped;
  }

  advanceTo(target: bigint, shouldStop: () => boolean): void {
    this.clearStrays();
    while (this.generation < target) {
      const [before, remaining] = [this.generation, target - this.generation];
      const margin = this.edgeCells?.length ? 0n : this.margin(remaining);
      if (margin > 0n) {
        this.edgeCells = undefined;
        // HashLife takes a power of two in one leap.
        const distance = margin < remaining ? powerOfTwo(bitLength(margin) - 1) : remaining;
        this.plane.advanceTo(this.plane.generation + distance, shouldStop);
        if (this.generation < before + distance) return;
      } else {
        this.stepAtEdge();
      }
      if (remaining > LONG_RUN && !this.cycles.period && ++this.moves % STEPS_PER_LOOK === 0)
        this.cycles.look(this.generation);
      this.skipped += this.cycles.skippable(target - this.generation);
      if (shouldStop()) return;
    }
  }

  /** How far the cells are from the nearest edge, up to `most`. */
  private margin(most: bigint): bigint {
    const [inner, outer] = [this.plane.box(), this.habitable];
    if (!inner) return most;
    const [left, top] = [inner.x - outer.x, inner.y - outer.y];
    const gaps = [left, top, outer.width - inner.width - left, outer.height - inner.height - top];
    return gaps.reduce((least, gap) => (gap < least ? gap : least), most);
  }

  private stepAtEdge(): void {
    const { plane, surface } = this;
    const edgeCells = withinLimit(this.edgeCells ?? plane.cellsOutside(this.interior));
    const halo = edgeCells.flatMap((cell) => surface.imagesOf(cell).map((image) => ({ ...cell, ...image })));
    this.strayOutside = surface.box;
    for (const { x, y, state = 1 } of halo) plane.set(x, y, state);
    plane.advanceTo(plane.generation + 1n, () => false);
    this.strayOutside = this.habitable;
    this.clearStrays();
  }

  private clearStrays(): void {
    const { plane, strayOutside } = this;
    if (!strayOutside) return;
    const kept = [];
    for (const cell of Array.from(plane.cellsOutside(this.interior))) {
      if (containsPoint(strayOutside, cell)) kept.push(cell);
      else plane.set(cell.x, cell.y, 0);
    }
    this.edgeCells = kept;
    this.strayOutside = undefined;
  }

  set(x: bigint, y: bigint, state: number): void {
    this.clearStrays();
    this.plane.set(x, y, state);
    this.edgeCells = undefined;
    this.cycles.forget();
  }

  population(): bigint {
    return this.strayOutside ? this.snapshot().population : this.plane.population();
  }

  box(): Box | null {
    return this.strayOutside ? this.snapshot().box : this.plane.box();
  }

  paint(raster: Raster): void {
    if (this.strayOutside) raster.paintTree(this.snapshot().tree);
    else this.plane.paint(raster);
  }

  snapshot(): Cells {
    const cells = this.plane.snapshot();
    return this.strayOutside ? clip(cells, this.strayOutside) : cells;
  }
}

/** Reads no more of the cells than the limit allows. */
function withinLimit(edgeCells: Iterable<Cell>): Cell[] {
  const cells: Cell[] = [];
  for (const cell of edgeCells) checkLimit('the pattern', cells.push(cell), LIMITS.edgeCells);
  return cells;
}
