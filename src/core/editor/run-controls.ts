import type { Playback } from '../playback/playback.ts';
import { type Speed, stepOf } from '../playback/speed.ts';
import type { ToolState } from './tools/tool-state.ts';
import type { Document } from './document/document.ts';

const HELD_SPEED: Speed = { intervalMs: 33, exponent: 0 };

/** Play, pause, step and go to. It makes each of them an undo step. */
export class RunControls {
  private readonly playback: Playback;
  private readonly document: Document;
  private readonly tools: ToolState;
  /** The generation at which the stepping key went down, while it is down. */
  private heldFrom: bigint | undefined;

  constructor(playback: Playback, document: Document, tools: ToolState) {
    this.playback = playback;
    this.document = document;
    this.tools = tools;
  }

  togglePlaying(): void {
    if (this.playback.isPlaying && this.heldFrom === undefined) return this.pause();
    this.beginRun();
    this.playback.play();
  }

  /** Also cancels a long step, at the generation that it has reached. */
  pause(): void {
    this.heldFrom = undefined;
    this.playback.pause();
  }

  /** One generation, or as many as play takes at a time. */
  step(isAtSpeed = false): void {
    this.beginRun();
    this.playback.step(isAtSpeed ? stepOf(this.playback.speed) : 1n);
  }

  /** Steps smoothly, whatever the speed, for as long as a key is held. Repeated calls change nothing. */
  hold(isHeld: boolean): void {
    if (!isHeld) return this.endHold();
    if (this.heldFrom !== undefined) return;
    this.beginRun();
    this.playback.play(HELD_SPEED);
    this.heldFrom = this.document.generation;
  }

  /** Forward or back. It throws for an earlier generation that is not kept. */
  goTo(generation: bigint): void {
    if (generation === this.document.generation) return this.pause();
    this.document.checkKept(generation);
    // A stroke that went on would belong to two runs.
    if (generation < this.document.generation) this.tools.interrupt();
    this.beginRun();
    this.playback.goTo(generation);
  }

  stepBack(): void {
    const { advance } = this.playback;
    const generation = advance?.kind === 'go-to' ? advance.to : this.document.generation;
    if (generation > this.document.firstGeneration) this.goTo(generation - 1n);
  }

  reset(): void {
    this.goTo(this.document.firstGeneration);
  }

  /** Positive is faster. Counted from the level `from`, which by default is the present one. */
  changeSpeed(levels: number, from = this.playback.speedLevel): void {
    this.playback.changeSpeed(from + levels - this.playback.speedLevel);
  }

  private endHold(): void {
    if (this.heldFrom === undefined) return;
    // A tap that is over before the first step still makes one.
    const isTap = this.document.generation === this.heldFrom;
    this.pause();
    if (isTap) this.playback.step();
  }

  private beginRun(): void {
    if (this.tools.lifted) this.tools.release();
    this.heldFrom = undefined;
    if (!this.tools.isInStroke) this.document.beginStep();
  }
}
