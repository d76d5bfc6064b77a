import type { Clock } from '../../core/util/clock.ts';

const SHORTEST_FRAME_MS = 15;
/** After a frame, the engine gets so many times as long as the frame took. */
const ENGINE_SHARE = 2;

/** Decides when to draw. Requests that come too fast share one frame, and costly frames come seldom. */
export class FramePacer {
  private readonly clock: Clock;
  private readonly draw: () => void;
  private readyAt = -Infinity;
  private pending: { readonly at: number; readonly cancel: () => void } | undefined;

  constructor(clock: Clock, draw: () => void) {
    this.clock = clock;
    this.draw = draw;
  }

  /** For a new generation. It is drawn at once if it can be, before the engine moves on. */
  request(): void {
    if (this.clock.now() >= this.readyAt) this.drawNow();
    else this.drawAt(this.readyAt);
  }

  /** For drawing that only a later frame can finish. */
  requestAnother(): void {
    this.drawAt(this.clock.now() + SHORTEST_FRAME_MS);
  }

  /** For an answer to the user, which waits only for the input that has come already. */
  requestUrgently(): void {
    this.drawAt(-Infinity);
  }

  cancel(): void {
    this.pending?.cancel();
    this.pending = undefined;
  }

  drawNow(): void {
    this.cancel();
    const startedAt = this.clock.now();
    this.draw();
    const cost = this.clock.now() - startedAt;
    this.readyAt = startedAt + Math.max(SHORTEST_FRAME_MS, cost * (1 + ENGINE_SHARE));
  }

  private drawAt(at: number): void {
    if (this.pending && this.pending.at <= at) return;
    this.cancel();
    this.pending = { at, cancel: this.clock.after(Math.max(0, at - this.clock.now()), () => this.drawNow()) };
  }
}
