import { powerOfTwo } from '../util/bits.ts';
import { LifeError } from '../util/errors.ts';
import type { Pattern } from '../pattern/pattern.ts';
import { shortCount } from '../util/text.ts';
import { Universe, type UniverseOptions } from '../engines/universe.ts';
import { beatTime, type Clock } from '../util/clock.ts';
import { type Speed, speedAt } from './speed.ts';
import { Timeline } from './timeline.ts';

export interface PlaybackOptions {
  readonly clock: Clock;
  /** The time between generations, until the speed is changed. */
  readonly intervalMs: number;
  /** Playback stops here, and nothing takes it further. */
  readonly lastGeneration?: bigint | undefined;
  /** For the universe that replaces this one on going back. */
  readonly universeOptions?: UniverseOptions | undefined;
  /** Called when time has brought something new to show. The methods below never call it themselves. */
  readonly onChange: () => void;
}

/** Generations to be covered: by a step of play, a step asked for by hand, or a journey to a generation. */
export interface Stretch {
  readonly kind: 'play' | 'step' | 'journey';
  readonly from: bigint;
  readonly to: bigint;
}

/** How long the engine works before input gets a turn. */
const SLICE_MS = 10;
/** How often the generations within a long stretch are shown. */
const PROGRESS_MS = 150;

/** Moves a universe through time, a slice at a time. It starts paused. */
export class Playback {
  timeline: Timeline;
  isPlaying = false;
  speed: Speed;
  /** How far up the ladder `speed` is from the starting speed. */
  rung = 0;
  /** The work in hand. */
  stretch: Stretch | undefined;
  /** The limit that stopped the engine, until it is asked to go on. */
  error: LifeError | undefined;
  /** Asked before each step of play for a generation to pause at. */
  brake: (() => bigint | undefined) | undefined;
  /** The generation at which play last began. */
  playedFrom = 0n;

  private readonly options: PlaybackOptions;
  /** Stands in for the chosen speed until the next pause. */
  private passingSpeed: Speed | undefined;
  private lastBeatAt = 0;
  private progressDueAt = 0;
  private cancelTimer: (() => void) | undefined;

  constructor(universe: Universe, options: PlaybackOptions) {
    this.timeline = new Timeline(universe, options.clock);
    this.options = options;
    this.speed = { intervalMs: options.intervalMs, exponent: 0 };
  }

  get universe(): Universe {
    return this.timeline.universe;
  }

  get firstGeneration(): bigint {
    return this.timeline.firstGeneration;
  }

  get isFinished(): boolean {
    return this.universe.generation === this.options.lastGeneration;
  }

  /** The first step comes after one interval. A speed given here lasts only until the next pause. */
  play(passingSpeed?: Speed): void {
    this.pause();
    this.passingSpeed = passingSpeed;
    this.error = undefined;
    this.isPlaying = !this.isFinished;
    this.playedFrom = this.universe.generation;
    this.lastBeatAt = this.options.clock.now();
    this.schedule();
  }

  /** Also cancels the work in hand, at the generation that it has reached. */
  pause(): void {
    this.isPlaying = false;
    this.stretch = undefined;
    this.schedule();
  }

  /** Pauses, and advances. Steps asked for faster than they are made add up. */
  step(generations = 1n): void {
    const base = this.stretch?.kind === 'step' ? this.stretch.to : this.universe.generation;
    this.pause();
    this.begin('step', base + generations);
    this.schedule();
  }

  /** Pauses, and travels. An earlier generation is reached by replay; before the first it throws. */
  goTo(generation: bigint): void {
    if (generation < this.firstGeneration) {
      throw new LifeError(`this pattern starts at generation ${shortCount(this.firstGeneration)}`);
    }
    this.pause();
    const isBack = generation < this.universe.generation;
    if (isBack)
      this.timeline.rewind(generation, (moment) => new Universe(moment, this.options.universeOptions));
    this.begin('journey', generation);
    // A short replay ends here, so that the moment it started from is never shown.
    if (isBack) this.workOneSlice();
    this.schedule();
  }

  /** Carries on, playing or paused, with another pattern. `past` holds the turning points that led to it. */
  replace(pattern: Pattern, past: readonly Pattern[]): void {
    const { clock, universeOptions } = this.options;
    this.timeline = new Timeline(new Universe(pattern, universeOptions), clock, past);
    this.stretch = this.error = undefined;
    this.schedule();
  }

  /** Moves along the ladder of speeds: up is faster. */
  changeSpeed(rungs: number): void {
    const speed = speedAt(this.rung + rungs, this.options.intervalMs);
    if (!speed) return;
    this.rung += rungs;
    this.speed = speed;
    // A leap that proved too long must not hold up the slower speed.
    if (this.stretch?.kind === 'play') this.stretch = undefined;
    this.schedule();
  }

  private begin(kind: Stretch['kind'], goal: bigint): void {
    const { clock, lastGeneration = goal } = this.options;
    this.error = undefined;
    this.stretch = {
      kind,
      from: this.universe.generation,
      to: goal < lastGeneration ? goal : lastGeneration,
    };
    this.progressDueAt = clock.now() + PROGRESS_MS;
  }

  private schedule(): void {
    const { clock } = this.options;
    this.cancelTimer?.();
    this.cancelTimer = undefined;
    if (!this.stretch && !this.isPlaying) return;
    const wait = this.stretch
      ? 0
      : this.lastBeatAt + (this.passingSpeed ?? this.speed).intervalMs - clock.now();
    this.cancelTimer = clock.after(Math.max(0, wait), () => this.tick());
  }

  private tick(): void {
    const { clock, onChange } = this.options;
    if (!this.stretch) {
      const { intervalMs, exponent } = this.passingSpeed ?? this.speed;
      this.lastBeatAt = beatTime(this.lastBeatAt + intervalMs, clock.now(), intervalMs);
      const [from, stop] = [this.universe.generation, this.brake?.()];
      const to = from + powerOfTwo(exponent);
      const isBraking = stop !== undefined && from < stop && stop <= to;
      if (isBraking) this.isPlaying = false;
      this.begin(isBraking ? 'step' : 'play', isBraking ? stop : to);
    }
    this.workOneSlice();
    if (this.isFinished || this.error) this.pause();
    this.schedule();
    if (this.stretch && clock.now() < this.progressDueAt) return;
    this.progressDueAt = clock.now() + PROGRESS_MS;
    onChange();
  }

  private workOneSlice(): void {
    const { universe, stretch } = this;
    const { clock } = this.options;
    if (!stretch) return;
    try {
      this.timeline.record(() => {
        const deadline = clock.now() + SLICE_MS;
        const shouldStop = (): boolean => clock.now() >= deadline;
        if (universe.advance(stretch.to - universe.generation, { shouldStop })) this.stretch = undefined;
      });
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      this.error = error;
    }
  }
}
