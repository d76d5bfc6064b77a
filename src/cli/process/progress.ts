import { shortCount } from '../../core/util/text.ts';

export function describeProgress(done: bigint, total: bigint, seconds: number): string {
  const share = Number((done * 1_000_000n) / (total || 1n)) / 1_000_000;
  // Below this share the estimate means little: HashLife covers nearly all of the way in its last few steps.
  const estimate = share >= 0.0001 ? `, about ${describeDuration((seconds * (1 - share)) / share)} left` : '';
  const counts = `${shortCount(done)} of ${shortCount(total)} generations`;
  return `${counts} (${Math.floor(share * 100)}%) in ${describeDuration(seconds)}${estimate}`;
}

export function describeDuration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  if (seconds < 100 * 60) return `${Math.round(seconds / 60)} min`;
  if (seconds < 48 * 3600) return `${Math.round(seconds / 3600)} h`;
  return `${Math.round(seconds / 86400)} days`;
}
