import type { Box } from '../../core/cells/geometry.ts';
import type { Shown } from '../../core/editor/view/view.ts';
import { Universe } from '../../core/engines/universe.ts';
import type { Pattern } from '../../core/pattern/pattern.ts';
import { Playback, type Runnable } from '../../core/playback/playback.ts';
import { type Script, scriptOf } from '../../core/playback/script.ts';
import type { Speed } from '../../core/playback/speed.ts';
import { Raster, type Viewport } from '../../core/render/raster.ts';
import { LIMITS } from '../../core/util/limits.ts';
import { browserClock } from '../util/clock.ts';

export interface PlayerState extends Shown {
  readonly generation: bigint;
  readonly population: bigint;
  readonly box: Box | null;
  readonly isPlaying: boolean;
  readonly speed: Speed;
  readonly speedLevel: number;
  /** The limit that stopped the engine. */
  readonly error: string | undefined;
}

const START_INTERVAL_MS = 50;
/** A guest on a page takes one core at most. */
const UNIVERSE_OPTIONS = { memoryMiB: LIMITS.viewerMemory.most, threads: 1 };

/** One viewer's pattern, in the worker. It has an engine only once it has run, and while it is in sight. */
export class Player implements Runnable {
  readonly start: Pattern;
  readonly script: Script;
  private readonly playback: Playback;
  private present: Pattern | Universe;
  private isAwake = false;
  /** Whether it is to play once it is awake, and any step has ended. */
  private isHeld = false;
  private readonly awaitingRest: (() => void)[] = [];

  /** Throws where the pattern cannot be run. */
  constructor(start: Pattern, onChange: () => void) {
    // Code or a permission that is lacking shows now, and not at some later step.
    new Universe(start, UNIVERSE_OPTIONS).advance(0);
    [this.start, this.present, this.script] = [start, start, scriptOf(start)];
    this.playback = new Playback(this, {
      clock: browserClock,
      intervalMs: START_INTERVAL_MS,
      script: () => this.script,
      onChange: () => {
        this.settle();
        onChange();
      },
    });
    this.playback.takeSpeedFromScript();
  }

  get generation(): bigint {
    return this.present.generation;
  }

  get firstGeneration(): bigint {
    return this.start.generation;
  }

  checkKept(): void {}

  stopAdvancing(): void {}

  advanceTo(generation: bigint, shouldStop: () => boolean): boolean {
    if (generation < this.generation) this.present = this.start;
    if (generation === this.generation) return true;
    const { present } = this;
    const universe = (this.present =
      present instanceof Universe ? present : new Universe(present, UNIVERSE_OPTIONS));
    return universe.advance(generation - universe.generation, { shouldStop });
  }

  state(): PlayerState {
    const [{ present, playback }, { generation, rule, board }] = [this, this.present];
    const { population, box } = present instanceof Universe ? present : present.cells;
    const { speed, speedLevel, error } = playback;
    const isPlaying = playback.isPlaying || this.isHeld;
    return {
      generation,
      population,
      box,
      rule: rule.text,
      board,
      isPlaying,
      speed,
      speedLevel,
      error: error?.message,
    };
  }

  raster(viewport: Viewport): Raster {
    if (this.present instanceof Universe) return this.present.view(viewport);
    const raster = new Raster(viewport);
    raster.paintTree(this.present.cells.tree);
    return raster;
  }

  snapshot(): Pattern {
    return this.present instanceof Universe ? this.present.snapshot() : this.present;
  }

  setPlaying(isPlaying: boolean): void {
    this.isHeld = isPlaying && !this.playback.isPlaying;
    if (!isPlaying) this.playback.pause();
    this.settle();
  }

  setAwake(isAwake: boolean): void {
    this.isAwake = isAwake;
    if (!isAwake && this.playback.isPlaying) {
      this.playback.pause();
      this.isHeld = true;
    }
    this.settle();
  }

  /** Pauses, and resolves once it is there, or has been told to do something else. */
  step(generations: bigint): Promise<void> {
    this.isHeld = false;
    this.playback.step(generations);
    return new Promise((resolve) => this.awaitingRest.push(resolve));
  }

  reset(): void {
    this.setPlaying(false);
    this.present = this.start;
    this.playback.restart();
  }

  changeSpeed(levels: number): void {
    this.playback.changeSpeed(levels);
  }

  private settle(): void {
    if (this.playback.advance?.kind === 'step') return;
    for (const resolve of this.awaitingRest.splice(0)) resolve();
    if (this.isHeld && this.isAwake) {
      this.isHeld = false;
      this.playback.play();
    }
    // At a limit it may be too large to copy.
    if (!this.isAwake && !this.playback.error) this.present = this.snapshot();
  }
}
