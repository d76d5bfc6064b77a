import { LifeError } from '../util/errors.ts';
import { beatTime, type Clock } from '../util/clock.ts';
import { startSlice } from '../util/task.ts';
import type { Script } from './script.ts';
import { type Speed, speedFrom, stepOf } from './speed.ts';

/** What a playback moves through time. */
export interface Runnable {
  readonly generation: bigint;
  /** Where a script counts from, and loops back to. 0 by default. */
  readonly firstGeneration?: bigint;
  /** Throws if this is an earlier generation that cannot be gone back to. */
  checkKept(generation: bigint): void;
  /** Forward or back. Returns whether it got there; if not, the next call goes on. */
  advanceTo(generation: bigint, shouldStop: () => boolean): boolean;
  /** No call will go on from the last. */
  stopAdvancing(): void;
}

export interface PlaybackOptions {
  readonly clock: Clock;
  /** The time between generations, until the speed is changed. */
  readonly intervalMs: number;
  /** Playback stops here, and nothing takes it further. */
  readonly lastGeneration?: bigint | undefined;
  /** Asked before each step of play for a generation to pause at. */
  readonly pauseAt?: () => bigint | undefined;
  /** Asked likewise. Only play stops and loops as it says, so a step or a go-to leads past both. */
  readonly script?: () => Pick<Script, 'speed' | 'stopAt' | 'loopAt'> | null;
  /** Called after a step, and now and then within a long one. The methods below never call it themselves. */
  readonly onChange: () => void;
}

/** Generations to be covered: by a step of play, by `step`, or by `goTo`. */
export interface Advance {
  readonly kind: 'play' | 'step' | 'go-to';
  readonly from: bigint;
  readonly to: bigint;
}

/** How often the generations within a long advance are shown. */
const PROGRESS_MS = 150;

/** Decides when to step and how far, and steps a slice at a time. It starts paused. */
export class Playback {
  isPlaying = false;
  speed: Speed;
  /** How many levels `speed` is above the starting speed. */
  speedLevel = 0;
  /** The one in progress. */
  advance: Advance | undefined;
  /** The limit that stopped the engine, until it is asked to go on. */
  error: LifeError | undefined;
  /** The generation at which play last began. */
  playedFrom = 0n;

  private readonly run: Runnable;
  private readonly options: PlaybackOptions;
  private startingSpeed: Speed;
  /** Stands in for the chosen speed until the next pause. */
  private temporarySpeed: Speed | undefined;
  private lastBeatAt = 0;
  private progressDueAt = 0;
  private cancelTimer: (() => void) | undefined;

  constructor(run: Runnable, options: PlaybackOptions) {
    this.run = run;
    this.options = options;
    this.speed = this.startingSpeed = { intervalMs: options.intervalMs, exponent: 0 };
  }

  /** Call before the speed is changed. */
  takeSpeedFromScript(): void {
    this.speed = this.startingSpeed = this.options.script?.()?.speed ?? this.startingSpeed;
  }

  get isFinished(): boolean {
    return this.run.generation === this.options.lastGeneration;
  }

  /** The first step comes after one interval. A speed given here lasts only until the next pause. */
  play(temporarySpeed?: Speed): void {
    this.pause();
    this.temporarySpeed = temporarySpeed;
    this.error = undefined;
    this.isPlaying = !this.isFinished;
    this.playedFrom = this.run.generation;
    this.lastBeatAt = this.options.clock.now();
    this.schedule();
  }

  /** Also cancels the advance in progress, at the generation that it has reached or, going back, where it began. */
  pause(): void {
    this.run.stopAdvancing();
    this.isPlaying = false;
    this.advance = undefined;
    this.schedule();
  }

  /** Pauses, and advances. Steps asked for faster than they are made add up. */
  step(generations = 1n): void {
    const base = this.advance?.kind === 'step' ? this.advance.to : this.run.generation;
    this.pause();
    this.begin('step', base + generations);
    this.schedule();
  }

  /** Pauses first. An earlier generation is reached by replay; if it is not kept, this throws. */
  goTo(generation: bigint): void {
    this.run.checkKept(generation);
    this.pause();
    this.begin('go-to', generation);
    // A short replay ends here, so that whatever is asked next finds it done.
    if (generation < this.run.generation) this.advanceOneSlice();
    this.schedule();
  }

  /** Call when the pattern has been replaced. Play goes on, and so does a step or a go-to. */
  restart(): void {
    if (this.advance?.kind === 'play') this.advance = undefined;
    this.error = undefined;
    this.schedule();
  }

  /** Positive is faster. */
  changeSpeed(levels: number): void {
    const speed = speedFrom(this.startingSpeed, this.speedLevel + levels);
    if (!speed) return;
    this.speedLevel += levels;
    this.speed = speed;
    // A step that proved too long must not hold up the slower speed.
    if (this.advance?.kind === 'play') this.advance = undefined;
    this.schedule();
  }

  private begin(kind: Advance['kind'], goal: bigint): void {
    const { clock, lastGeneration = goal } = this.options;
    this.error = undefined;
    this.advance = {
      kind,
      from: this.run.generation,
      to: goal < lastGeneration ? goal : lastGeneration,
    };
    this.progressDueAt = clock.now() + PROGRESS_MS;
  }

  private schedule(): void {
    const { clock } = this.options;
    this.cancelTimer?.();
    this.cancelTimer = undefined;
    if (!this.advance && !this.isPlaying) return;
    const wait = this.advance
      ? 0
      : this.lastBeatAt + (this.temporarySpeed ?? this.speed).intervalMs - clock.now();
    this.cancelTimer = clock.after(Math.max(0, wait), () => this.tick());
  }

  private tick(): void {
    const { clock, onChange } = this.options;
    if (!this.advance) {
      const speed = this.temporarySpeed ?? this.speed;
      this.lastBeatAt = beatTime(this.lastBeatAt + speed.intervalMs, clock.now(), speed.intervalMs);
      this.beginStepOfPlay(stepOf(speed));
    }
    this.advanceOneSlice();
    if (this.isFinished || this.error) this.pause();
    this.schedule();
    if (this.advance && clock.now() < this.progressDueAt) return;
    this.progressDueAt = clock.now() + PROGRESS_MS;
    onChange();
  }

  private beginStepOfPlay(generations: bigint): void {
    const [{ generation: from, firstGeneration = 0n }, script] = [this.run, this.options.script?.()];
    const [stopAt, loopAt] = [script?.stopAt, script?.loopAt].map(
      (count) => count && firstGeneration + count,
    );
    const [reached] = [this.options.pauseAt?.(), stopAt, loopAt]
      .filter((at) => at !== undefined)
      .filter((at) => from < at && at <= from + generations)
      .sort((a, b) => Number(a - b));
    if (reached === undefined) return this.begin('play', from + generations);
    if (reached === loopAt && reached !== stopAt) {
      // A step that is longer than the loop goes round it, or it would only ever show the start.
      const [length, gone] = [reached - firstGeneration, from + generations - firstGeneration];
      return this.begin('play', firstGeneration + (generations < length ? 0n : gone % length));
    }
    this.isPlaying = false;
    this.begin('step', reached);
  }

  private advanceOneSlice(): void {
    if (!this.advance) return;
    try {
      if (this.run.advanceTo(this.advance.to, startSlice(this.options.clock))) this.advance = undefined;
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      this.error = error;
    }
  }
}
