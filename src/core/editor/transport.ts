import type { Playback } from '../playback/playback.ts';
import type { Speed } from '../playback/speed.ts';
import type { Hand } from './hand.ts';
import type { Sheet } from './sheet.ts';

const HELD_SPEED: Speed = { intervalMs: 33, exponent: 0 };

/** The editor's controls of time. It makes each run, step and journey an undo step. */
export class Transport {
  private readonly playback: Playback;
  private readonly sheet: Sheet;
  private readonly hand: Hand;
  /** The generation at which the stepping key went down, while it is down. */
  private heldFrom: bigint | undefined;

  constructor(playback: Playback, sheet: Sheet, hand: Hand) {
    this.playback = playback;
    this.sheet = sheet;
    this.hand = hand;
  }

  togglePlaying(): void {
    if (this.playback.isPlaying && this.heldFrom === undefined) return this.pause();
    this.beginRun();
    this.playback.play();
  }

  pause(): void {
    this.heldFrom = undefined;
    this.playback.pause();
  }

  step(generations: bigint): void {
    this.beginRun();
    this.playback.step(generations);
  }

  hold(): void {
    if (this.heldFrom !== undefined) return;
    this.beginRun();
    this.playback.play(HELD_SPEED);
    this.heldFrom = this.generation;
  }

  letGo(): void {
    if (this.heldFrom === undefined) return;
    // A tap that is over before the first step still makes one.
    const isTap = this.generation === this.heldFrom;
    this.pause();
    if (isTap) this.playback.step();
  }

  goTo(generation: bigint): void {
    if (generation === this.generation) return this.pause();
    if (generation >= this.playback.firstGeneration) this.beginRun();
    // The past may have another rule or board, which neither the stamp nor the selection need fit.
    if (generation < this.generation) this.hand.putDown();
    this.playback.goTo(generation);
    this.sheet.select(this.sheet.selection);
  }

  stepBack(): void {
    const { stretch, firstGeneration } = this.playback;
    const generation = stretch?.kind === 'journey' ? stretch.to : this.generation;
    if (generation > firstGeneration) this.goTo(generation - 1n);
  }

  private get generation(): bigint {
    return this.playback.universe.generation;
  }

  private beginRun(): void {
    if (this.hand.lifted) this.hand.release();
    this.heldFrom = undefined;
    this.sheet.beginStep();
  }
}
