import { LIFE, type Rule } from '../rules/rule.ts';
import type { Format } from './format.ts';

const FORMATS_WITH_RULES: readonly Format[] = ['rle', 'mc', 'life105', 'mcell'];

/** The rule that a pattern was made for, unless it runs the same under `running` or its format names none. */
export function foreignRuleOf(
  { rule, format = 'rle' }: { readonly rule: Rule; readonly format?: Format },
  running: Rule,
): string | undefined {
  const isAtHome = rule.text === running.text || (rule.text === LIFE.text && running.family === 'history');
  return isAtHome || !FORMATS_WITH_RULES.includes(format) ? undefined : rule.text;
}
