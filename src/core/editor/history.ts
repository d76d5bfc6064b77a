import type { Cells } from '../cells/cells.ts';
import type { Box } from '../cells/geometry.ts';
import type { Pattern } from '../pattern/pattern.ts';
import { countLeaves } from '../cells/quadtree.ts';

/** All that an undo brings back. */
export interface Memento {
  readonly pattern: Pattern;
  /** The turning points of the run that led to the pattern. */
  readonly past: readonly Pattern[];
  readonly selection: Box | null;
  readonly edition: number;
}

const MAX_STEPS = 1000;
export const DEFAULT_HISTORY_BYTES = 128 * 2 ** 20;
/** A leaf's bits and its object, and its share of the branches above it. */
const BYTES_PER_LEAF = 256;

/** Undo and redo. Past its memory the oldest steps are forgotten, but never the latest. */
export class History {
  private readonly undoable: Memento[] = [];
  private redoable: Memento[] = [];
  private readonly maxBytes: number;
  private readonly weights = new WeakMap<Cells, number>();

  constructor(maxBytes: number) {
    this.maxBytes = maxBytes;
  }

  get canUndo(): boolean {
    return this.undoable.length > 0;
  }

  get canRedo(): boolean {
    return this.redoable.length > 0;
  }

  /** Call with the state before a change. */
  record(before: Memento): void {
    this.redoable = [];
    this.undoable.push(before);
    const counted = new Set<Cells>();
    let bytes = 0;
    const lastToGo = this.undoable.findLastIndex(({ pattern, past }) => {
      for (const { cells } of [pattern, ...past]) {
        if (!counted.has(cells)) bytes += this.weightOf(cells);
        counted.add(cells);
      }
      return bytes > this.maxBytes;
    });
    const { length } = this.undoable;
    this.undoable.splice(0, Math.min(length - 1, Math.max(lastToGo + 1, length - MAX_STEPS)));
  }

  /** Hands `restore` the state to return to. If that throws, nothing is lost. */
  travel(direction: 'undo' | 'redo', present: Memento, restore: (memento: Memento) => void): void {
    const [from, to] = direction === 'undo' ? [this.undoable, this.redoable] : [this.redoable, this.undoable];
    const memento = from.at(-1);
    if (!memento) return;
    restore(memento);
    from.pop();
    to.push(present);
  }

  private weightOf(cells: Cells): number {
    const weight = this.weights.get(cells) ?? countLeaves(cells.tree).distinct * BYTES_PER_LEAF;
    this.weights.set(cells, weight);
    return weight;
  }
}
