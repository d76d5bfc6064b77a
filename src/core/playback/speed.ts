import { MAX_LEVEL } from '../cells/quadtree.ts';
import { powerOfTwo } from '../util/bits.ts';

/** One step of `multiple` × 2^exponent generations every `intervalMs`. */
export interface Speed {
  readonly intervalMs: number;
  readonly exponent: number;
  /** 1, unless a pattern's script says otherwise. */
  readonly multiple?: number;
}

/** The eye gains nothing from more steps than one a frame, so from here on the steps grow instead. */
const FRAME_MS = 20;
const INTERVALS_MS = [2000, 1000, 500, 200, 100, 50, FRAME_MS];
const MAX_EXPONENT = MAX_LEVEL / 2;

/**
 * The speed so many levels faster (or, if negative, slower) than one generation every `intervalMs`.
 * Returns undefined past the slowest and the fastest.
 */
export function speedAt(level: number, intervalMs: number): Speed | undefined {
  const intervals = [...new Set([...INTERVALS_MS, intervalMs])].sort((a, b) => b - a);
  const index = intervals.indexOf(intervalMs) + level;
  const exponent = Math.max(0, index - (intervals.length - 1));
  if (index < 0 || exponent > MAX_EXPONENT) return undefined;
  return { intervalMs: intervals[index - exponent], exponent };
}

/** As `speedAt`, from a speed whose steps may be long. Going slower halves those first. */
export function speedFrom({ intervalMs, multiple = 1 }: Speed, level: number): Speed | undefined {
  const halvings = Math.max(0, Math.min(-level, Math.floor(Math.log2(multiple))));
  const [speed, left] = [speedAt(level + halvings, intervalMs), Math.floor(multiple / 2 ** halvings)];
  return speed && left > 1 ? { ...speed, multiple: left } : speed;
}

export function stepOf({ exponent, multiple = 1 }: Speed): bigint {
  return BigInt(multiple) * powerOfTwo(exponent);
}

export function describeSpeed({ intervalMs, exponent, multiple = 1 }: Speed): string {
  if (exponent >= 10) return `step ${multiple > 1 ? `${multiple}×` : ''}2^${exponent}`;
  if (exponent > 0 || multiple > 1) return `step ${multiple * 2 ** exponent}`;
  if (intervalMs === 0) return 'full speed';
  const rounded = (value: number): number => Number(value.toFixed(value < 10 ? 1 : 0));
  return intervalMs > 1000 ? `${rounded(intervalMs / 1000)} s/gen` : `${rounded(1000 / intervalMs)} gen/s`;
}
