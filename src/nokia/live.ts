import type { Clock } from '../core/util/clock.ts';
import { seededRandom } from '../core/util/random.ts';
import { startSlice } from '../core/util/task.ts';
import { Device } from './device.ts';
import { firmwareImage } from './image.ts';
import type { Settings } from './settings.ts';

/** How long a chip that has caught up waits before it runs again. */
const TICK_MS = 20;

/** The firmware on an emulated chip, in real time, or slower on a slow host. It starts switched on. */
export class LiveDevice {
  readonly device: Device;
  /** The last whole frame, row by row: 1 is dark. */
  pixels: Uint8Array;
  frameCount = 0;
  private readonly clock: Clock;
  private readonly onFrame: () => void;
  private cancelTimer: (() => void) | undefined;

  /** `seed` decides the electrical noise, and so the show's random boards. */
  constructor(settings: Settings, seed: string, clock: Clock, onFrame: () => void) {
    this.device = new Device(firmwareImage(settings), {
      clockMhz: settings.clockMhz,
      noise: seededRandom(seed),
    });
    this.clock = clock;
    this.onFrame = onFrame;
    const { display } = this.device;
    this.pixels = display.pixels();
    display.onFrame = () => {
      this.pixels = display.pixels();
      this.frameCount++;
    };
    this.resume();
  }

  get isRunning(): boolean {
    return this.cancelTimer !== undefined;
  }

  pause(): void {
    this.cancelTimer?.();
    this.cancelTimer = undefined;
  }

  resume(): void {
    this.pause();
    this.runFrom(this.clock.now() - this.device.ms, 0);
  }

  /** `poweredAt` is when, by the host's clock, a chip that had kept up was switched on. */
  private runFrom(poweredAt: number, waitMs: number): void {
    const { clock, device } = this;
    this.cancelTimer = clock.after(waitMs, () => {
      const [began, framesBefore] = [clock.now(), this.frameCount];
      const isOver = startSlice(clock);
      while (device.ms < began - poweredAt && !isOver()) device.runFor(1);
      const lagMs = began - poweredAt - device.ms;
      // A little lag is made up. More, as after a hidden tab, is dropped, so that the chip never runs fast.
      this.runFrom(poweredAt + Math.max(0, lagMs - 5 * TICK_MS), lagMs > 0 ? 0 : TICK_MS);
      if (this.frameCount > framesBefore) this.onFrame();
    });
  }
}
