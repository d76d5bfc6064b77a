import { cellsUnder, type Pattern } from '../../pattern/pattern.ts';
import { HISTORY, LIFE } from '../../rules/rule.ts';

/** LifeHistory as Life, since trails and marks change nothing that lives. Boundary cells do, and keep it as it is. */
export function withoutHistory(pattern: Pattern): Pattern {
  const { cells, rule } = pattern;
  if (rule.family !== 'history' || cells.topState === HISTORY.boundary) return pattern;
  return { ...pattern, cells: cellsUnder(cells, rule, LIFE), rule: LIFE };
}
