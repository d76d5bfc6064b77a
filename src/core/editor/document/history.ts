import type { Cells } from '../../cells/cells.ts';
import type { Box } from '../../cells/geometry.ts';
import type { Pattern } from '../../pattern/pattern.ts';
import { countLeaves } from '../../cells/quadtree.ts';

/** All that an undo brings back. */
export interface UndoEntry {
  readonly pattern: Pattern;
  /** As `Document.past`. */
  readonly past: readonly Pattern[];
  readonly selection: Box | null;
  readonly editVersion: number;
}

const MAX_STEPS = 1000;
const DEFAULT_BYTES = 128 * 2 ** 20;
/** A leaf's bits and its object, and its share of the branches above it. */
const BYTES_PER_LEAF = 256;

/** Undo and redo. Past its memory the oldest steps are forgotten, but never the latest. */
export class History {
  private readonly undoable: UndoEntry[] = [];
  private redoable: UndoEntry[] = [];
  private readonly maxBytes: number;
  private readonly weights = new WeakMap<Cells, number>();

  constructor(maxBytes = DEFAULT_BYTES) {
    this.maxBytes = maxBytes;
  }

  get canUndo(): boolean {
    return this.undoable.length > 0;
  }

  get canRedo(): boolean {
    return this.redoable.length > 0;
  }

  /** Call with the state before a change. */
  record(before: UndoEntry): void {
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

  /** Calls `restore` with the state to return to. If that throws, nothing is lost. */
  undoOrRedo(direction: 'undo' | 'redo', present: UndoEntry, restore: (entry: UndoEntry) => void): void {
    const [from, to] = direction === 'undo' ? [this.undoable, this.redoable] : [this.redoable, this.undoable];
    const entry = from.at(-1);
    if (!entry) return;
    restore(entry);
    from.pop();
    to.push(present);
  }

  private weightOf(cells: Cells): number {
    const weight = this.weights.get(cells) ?? countLeaves(cells.tree).distinct * BYTES_PER_LEAF;
    this.weights.set(cells, weight);
    return weight;
  }
}
