import { counted } from '../util/text.ts';
import type { Reversal } from './reverse.ts';

export function describeFailure(
  { verdict, margin }: Exclude<Reversal, { verdict: 'found' }>,
  generations: number,
): string {
  const sought = generations === 1 ? 'parent' : `ancestor ${generations} generations back`;
  if (verdict === 'orphan') return 'it is an orphan: it has no parent, whatever lies around it';
  if (verdict === 'unknown')
    return `the time ran out; it may or may not have ${generations === 1 ? 'a' : 'an'} ${sought}`;
  return `it has no ${sought} within a margin of ${counted(margin, 'cell')}`;
}
