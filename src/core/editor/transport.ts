import type { Playback } from '../playback/playback.ts';
import type { Speed } from '../playback/speed.ts';
import type { ToolState } from './tools/tool-state.ts';
import type { Document } from './document/document.ts';

const HELD_SPEED: Speed = { intervalMs: 33, exponent: 0 };

/** Play, pause, step and go to. It makes each of them an undo step. */
export class Transport {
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
    this.heldFrom = this.document.generation;
  }

  endHold(): void {
    if (this.heldFrom === undefined) return;
    // A tap that is over before the first step still makes one.
    const isTap = this.document.generation === this.heldFrom;
    this.pause();
    if (isTap) this.playback.step();
  }

  goTo(generation: bigint): void {
    if (generation === this.document.generation) return this.pause();
    if (generation >= this.document.firstGeneration) this.beginRun();
    // The past may have another rule or board, which the stamp need not fit.
    if (generation < this.document.generation) this.tools.end();
    this.playback.goTo(generation);
  }

  stepBack(): void {
    const { advance } = this.playback;
    const generation = advance?.kind === 'go-to' ? advance.to : this.document.generation;
    if (generation > this.document.firstGeneration) this.goTo(generation - 1n);
  }

  private beginRun(): void {
    if (this.tools.lifted) this.tools.release();
    this.heldFrom = undefined;
    this.document.beginStep();
  }
}
