import type { Pattern } from '../pattern/pattern.ts';
import type { Universe } from '../engines/universe.ts';
import type { Clock } from '../util/clock.ts';

/** Past this the oldest but the start go, and a replay of their generations leaves their edits out. */
const MAX_TURNING_POINTS = 32;
const MAX_WAYPOINTS = 8;
/** Going back replays at most about this much work, while there are waypoints. */
const WORK_BETWEEN_WAYPOINTS_MS = 300;
/** A pattern that takes longer to copy gets no waypoints, since each would hold up the keys. */
const SLOWEST_COPY_MS = 40;

/** The moments from which a run can be replayed, since Life cannot be run backward. */
export class Timeline {
  /** The present. Going back replaces it. */
  universe: Universe;
  /** The start, and then each generation at which the run was edited, as it was after the edit. */
  private turningPoints: readonly Pattern[];
  /** Recent generations, kept only to shorten replays. */
  private waypoints: Pattern[] = [];
  private readonly clock: Pick<Clock, 'now'>;
  /** The present is copied only when the run leaves it, so that drawing and the first picture do not wait. */
  private isPresentKept = false;
  private workMs = 0;
  private copyMs = 0;

  /** `past` holds the turning points that led to the universe's present. */
  constructor(universe: Universe, clock: Pick<Clock, 'now'>, past: readonly Pattern[] = []) {
    this.universe = universe;
    this.clock = clock;
    this.turningPoints = past.filter(({ generation }) => generation < universe.generation);
  }

  get past(): readonly Pattern[] {
    return this.turningPoints;
  }

  get firstGeneration(): bigint {
    return (this.turningPoints.at(0) ?? this.universe).generation;
  }

  noteEdit(): void {
    const isEarlier = ({ generation }: Pattern): boolean => generation < this.universe.generation;
    this.turningPoints = this.turningPoints.filter(isEarlier);
    this.waypoints = this.waypoints.filter(isEarlier);
    this.isPresentKept = false;
  }

  /** Runs `advance`, and keeps what going back will need. */
  record(advance: () => void): void {
    if (!this.isPresentKept) {
      const [start, ...later] = [...this.turningPoints, this.copy()];
      this.turningPoints = [start, ...later.slice(1 - MAX_TURNING_POINTS)];
      this.isPresentKept = true;
    } else if (this.workMs > WORK_BETWEEN_WAYPOINTS_MS && this.copyMs < SLOWEST_COPY_MS) {
      this.waypoints = [...this.waypoints.slice(1 - MAX_WAYPOINTS), this.copy()];
    }
    const began = this.clock.now();
    advance();
    this.workMs += this.clock.now() - began;
  }

  /** Returns to the latest moment kept at or before `generation`, and forgets all that came after. */
  rewind(generation: bigint, restart: (moment: Pattern) => Universe): void {
    const upTo = (moments: readonly Pattern[]): Pattern[] =>
      moments.filter((kept) => kept.generation <= generation);
    const [turningPoints, waypoints] = [upTo(this.turningPoints), upTo(this.waypoints)];
    this.universe = restart(
      [...turningPoints, ...waypoints].reduce((a, b) => (b.generation > a.generation ? b : a)),
    );
    this.turningPoints = turningPoints;
    this.waypoints = waypoints;
    this.isPresentKept = true;
    this.workMs = 0;
  }

  private copy(): Pattern {
    const began = this.clock.now();
    const moment = this.universe.snapshot();
    [this.copyMs, this.workMs] = [this.clock.now() - began, 0];
    return moment;
  }
}
