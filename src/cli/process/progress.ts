import { shortCount } from '../../core/util/text.ts';
import { showInPassing } from './messages.ts';

/** Short runs stay silent. */
const QUIET_SECONDS = 0.7;

/** The line that follows a long run. */
export class ProgressLine {
  show(text: string, seconds: number): void {
    if (seconds >= QUIET_SECONDS) showInPassing(text);
  }

  clear(): void {
    showInPassing('');
  }
}

export function describeProgress(done: bigint, total: bigint, seconds: number): string {
  const share = Number((done * 1_000_000n) / total) / 1_000_000;
  // Below this share the estimate means little: HashLife covers nearly all of the way in its last leaps.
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
