import {
  type Cycle,
  freedomOn,
  IN_PLACE,
  Landmarks,
  leastCycle,
  signatureOf,
} from '../analysis/cycles/cycle.ts';
import { type Summary, hasDied } from '../engines/summary.ts';
import { motionOf, studyCycle } from '../analysis/identify/periodic.ts';
import { describeRepeat } from '../analysis/wording.ts';
import { LifeError } from '../util/errors.ts';
import type { Pattern } from '../pattern/pattern.ts';
import { shortCount } from '../util/text.ts';
import type { Universe } from '../engines/universe.ts';
import type { Clock } from '../util/clock.ts';

/** What has become of a pattern for good. */
export type Fate =
  | { readonly kind: 'empty' }
  /** Not exact where the generation before went unseen: it died then or earlier. */
  | { readonly kind: 'died'; readonly generation: bigint; readonly isExact: boolean }
  /** Only an analyst finds this: see `SettleWatch`. */
  | { readonly kind: 'settled'; readonly generation: bigint }
  /** The cycle has the least period, and is undefined while that is not known. */
  | { readonly kind: 'repeats'; readonly cycle: Cycle | undefined; readonly name?: string | undefined };

const SHORTEST_LANDMARK_LIFE = 4;
/** Nothing larger has a name: the cells of all phases together. */
const MOST_NAMED_CELLS = 20_000n;
const COPY = { memoryMiB: 64 };
const MAX_SIGNATURES = 8192;
const MAX_POPULATION = 250_000n;
/** Shifting cells costs far more than comparing them. */
const MAX_MOVING_POPULATION = 20_000n;
const SLICE_MS = 5;
/** Work that overruns a slice is followed by a rest so many times as long. */
const REST_FACTOR = 10;

/**
 * Watches one run of a universe, in as many or as few generations as it is shown. Population and box only
 * suggest a repeat; the cells decide. After an edit or a step back, make a new watcher.
 */
export class RepeatWatcher {
  fate: Fate | undefined;

  private readonly universe: Universe;
  private readonly clock: Pick<Clock, 'now'>;
  private readonly signatures = new Set<string>();
  private landmarks: Landmarks | undefined;
  private lastSeen: bigint | undefined;
  /** The latest generation that was not compared with the landmarks. */
  private lastMissed = -1n;
  private restUntil = -Infinity;
  private deadline = 0;
  private search: Generator<unknown, void> | undefined;

  constructor(universe: Universe, clock: Pick<Clock, 'now'>) {
    this.universe = universe;
    this.clock = clock;
  }

  /** Whether `observe` has more to find out, even if the universe stands still. */
  get isBusy(): boolean {
    return this.search !== undefined;
  }

  /** `figures` are those of the universe as it stands. */
  observe(figures: Summary): void {
    const startedAt = this.clock.now();
    this.deadline = startedAt + SLICE_MS;
    const isResting = startedAt < this.restUntil;
    if (!this.fate && figures.generation !== this.lastSeen) this.sight(figures, isResting);
    this.continueSearch();
    const spent = this.clock.now() - startedAt;
    if (!isResting && spent > 2 * SLICE_MS) this.restUntil = startedAt + spent * REST_FACTOR;
  }

  private sight(figures: Summary, isResting: boolean): void {
    const { generation, population } = figures;
    const [isFirst, isNext] = [this.lastSeen === undefined, this.lastSeen === generation - 1n];
    this.lastSeen = generation;
    if (!isNext) this.lastMissed = generation - 1n;

    if (hasDied(this.universe, figures)) {
      this.fate = isFirst ? { kind: 'empty' } : { kind: 'died', generation, isExact: isNext };
    } else if (isResting || population > MAX_POPULATION) {
      this.lastMissed = generation;
    } else {
      this.compare(figures);
    }
  }

  private compare(figures: Summary): void {
    const { universe } = this;
    const freedom = figures.population <= MAX_MOVING_POPULATION ? freedomOn(universe.board) : IN_PLACE;
    const signature = signatureOf(figures, freedom);
    const isPromising = this.signatures.has(signature);
    if (this.signatures.size >= MAX_SIGNATURES) this.signatures.clear();
    this.signatures.add(signature);

    const missedBefore = this.lastMissed;
    const isOutOfTime = (): boolean => {
      const isLate = this.clock.now() >= this.deadline;
      if (isLate) this.lastMissed = figures.generation;
      return isLate;
    };
    this.landmarks ??= new Landmarks(universe, SHORTEST_LANDMARK_LIFE);
    const cycle = this.landmarks.compare(figures, freedom, { isPromising, isOutOfTime });
    if (!cycle) return;
    const isLeast = missedBefore <= figures.generation - cycle.period;
    this.landmarks = undefined;
    this.signatures.clear();
    this.fate = { kind: 'repeats', cycle: isLeast ? cycle : undefined };
    this.search = this.lookCloser(universe.snapshot(), cycle, isLeast);
  }

  /** Finds the least period, and then the name. */
  private *lookCloser(pattern: Pattern, seen: Cycle, isLeast: boolean): Generator<unknown, void> {
    const cycle = isLeast ? seen : yield* leastCycle(pattern, seen.period, COPY);
    this.fate = { kind: 'repeats', cycle };
    if (!cycle || pattern.cells.population * cycle.period > MOST_NAMED_CELLS) return;
    const { name } = yield* studyCycle(pattern, cycle, COPY);
    this.fate = { kind: 'repeats', cycle, name };
  }

  private continueSearch(): void {
    try {
      while (this.search?.next().done === false) if (this.clock.now() >= this.deadline) return;
    } catch (error) {
      // A copy that meets a limit leaves the rest unknown.
      if (!(error instanceof LifeError)) throw error;
    }
    this.search = undefined;
  }
}

/** The fate in words, and in fewer words. */
export function describeFate(fate: Fate): [full: string, brief: string] {
  if (fate.kind === 'empty') return ['empty', 'empty'];
  if (fate.kind === 'died') {
    const [when, generation] = [fate.isExact ? 'at' : 'by', shortCount(fate.generation)];
    return [`died ${when} generation ${generation}`, `died ${when} ${generation}`];
  }
  if (fate.kind === 'settled') return [`settled at generation ${shortCount(fate.generation)}`, 'settled'];
  if (!fate.cycle) return ['repeats', 'repeats'];
  const motion = motionOf(fate.cycle);
  const brief = motion.speed ?? (motion.period === 1 ? 'still' : `period ${shortCount(fate.cycle.period)}`);
  return [describeRepeat(motion, fate.name), brief];
}
