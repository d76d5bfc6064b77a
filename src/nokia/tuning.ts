import { LifeError } from '../core/util/errors.ts';

/** The display's glass is rated for 8.5 V, which this Vop reaches. */
export const MAX_CONTRAST = 90;
export const MAX_INTERVAL_MS = 65535;

export interface Tuning {
  readonly clockMhz: number;
  readonly contrast: number;
  readonly intervalMs: number;
}

export const DEFAULT_TUNING: Tuning = { clockMhz: 16, contrast: 60, intervalMs: 100 };

export function checkTuning({ clockMhz, contrast, intervalMs }: Tuning): void {
  const isUpTo = (value: number, most: number): boolean =>
    Number.isInteger(value) && value >= 0 && value <= most;
  if (clockMhz !== 8 && clockMhz !== 16) throw new LifeError(`the clock is 8 or 16 MHz, not ${clockMhz}`);
  if (!isUpTo(contrast, MAX_CONTRAST)) {
    throw new LifeError(
      `the contrast is a whole number up to ${MAX_CONTRAST}, since more can damage the display`,
    );
  }
  if (!isUpTo(intervalMs, MAX_INTERVAL_MS))
    throw new LifeError(`the interval is a whole number up to ${MAX_INTERVAL_MS} ms`);
}
