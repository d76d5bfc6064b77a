import type { Pattern } from '../../pattern/pattern.ts';
import { Universe, type UniverseOptions } from '../../engines/universe.ts';
import type { Clock } from '../../util/clock.ts';

/** Past this the oldest but the start go, and a replay of their generations leaves their edits out. */
const MAX_EDIT_SNAPSHOTS = 32;
const MAX_CACHED_SNAPSHOTS = 8;
/** Going back replays for at most about this long, while there are cached snapshots. */
const MOST_REPLAY_MS = 300;
/** A pattern that takes longer to copy gets no cached snapshots, since each would hold up the keys. */
const SLOWEST_COPY_MS = 40;

/** A universe, and the snapshots from which its run can be replayed, since Life cannot be run backward. */
export class Timeline {
  /** The present. Going back replaces it. */
  universe: Universe;
  /** The start, and then each generation at which the run was edited, as it was after the edit. */
  private editSnapshots: readonly Pattern[];
  /** Recent generations, kept only to shorten replays. */
  private cachedSnapshots: Pattern[] = [];
  private readonly clock: Pick<Clock, 'now'>;
  /** The present is copied only when the run leaves it, so that drawing and the first frame do not wait. */
  private isPresentKept = false;
  private runMs = 0;
  private copyMs = 0;

  /** `past` holds the edit snapshots that led to the universe's present. */
  constructor(universe: Universe, clock: Pick<Clock, 'now'>, past: readonly Pattern[] = []) {
    this.universe = universe;
    this.clock = clock;
    this.editSnapshots = past.filter(({ generation }) => generation < universe.generation);
  }

  get past(): readonly Pattern[] {
    return this.editSnapshots;
  }

  get firstGeneration(): bigint {
    return (this.editSnapshots.at(0) ?? this.universe).generation;
  }

  noteEdit(): void {
    const isEarlier = ({ generation }: Pattern): boolean => generation < this.universe.generation;
    this.editSnapshots = this.editSnapshots.filter(isEarlier);
    this.cachedSnapshots = this.cachedSnapshots.filter(isEarlier);
    this.isPresentKept = false;
  }

  /** Returns whether it got there. It keeps what going back will need. */
  advanceTo(generation: bigint, shouldStop: () => boolean): boolean {
    if (!this.isPresentKept) {
      const [start, ...later] = [...this.editSnapshots, this.copy()];
      this.editSnapshots = [start, ...later.slice(1 - MAX_EDIT_SNAPSHOTS)];
      this.isPresentKept = true;
    } else if (this.runMs > MOST_REPLAY_MS && this.copyMs < SLOWEST_COPY_MS) {
      this.cachedSnapshots = [...this.cachedSnapshots.slice(1 - MAX_CACHED_SNAPSHOTS), this.copy()];
    }
    const began = this.clock.now();
    const isDone = this.universe.advance(generation - this.universe.generation, { shouldStop });
    this.runMs += this.clock.now() - began;
    return isDone;
  }

  /** Returns to the latest snapshot kept at or before `generation`, and forgets all that came after. */
  rewind(generation: bigint, options: UniverseOptions | undefined): void {
    const upTo = (snapshots: readonly Pattern[]): Pattern[] =>
      snapshots.filter((kept) => kept.generation <= generation);
    const [editSnapshots, cachedSnapshots] = [upTo(this.editSnapshots), upTo(this.cachedSnapshots)];
    this.universe = new Universe(
      [...editSnapshots, ...cachedSnapshots].reduce((a, b) => (b.generation > a.generation ? b : a)),
      options,
    );
    this.editSnapshots = editSnapshots;
    this.cachedSnapshots = cachedSnapshots;
    this.isPresentKept = true;
    this.runMs = 0;
  }

  private copy(): Pattern {
    const began = this.clock.now();
    const snapshot = this.universe.snapshot();
    [this.copyMs, this.runMs] = [this.clock.now() - began, 0];
    return snapshot;
  }
}
