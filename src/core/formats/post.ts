// Patterns as they are pasted: alone, or within a forum post or a chat message.
import { LIFE, type Rule } from '../rules/rule.ts';
import type { Format } from './format.ts';

const FORMATS_WITH_RULES: readonly Format[] = ['rle', 'mc', 'life105', 'mcell'];

const FENCES = [
  /\[code(?:=[^\]\n]{0,40})?\]([^]*?)(?:\[\/code\]|$)/i,
  /^```.*\r?\n([^]*?)^```/m,
  // What a forum shows above a block of code, which is often copied with it.
  /^Code: Select all\s*$([^]*)/im,
];

/** The first block of code in a post; or all of the text, if it has none. */
export function withoutFence(text: string): string {
  for (const fence of FENCES) {
    const code = fence.exec(text)?.[1];
    if (code !== undefined) return code.replace(/^(\r?\n)+/, '');
  }
  return text;
}

/** The rule that a pattern was made for, unless it is at home under `running` or its format names none. */
export function foreignRuleOf(
  { rule, format = 'rle' }: { readonly rule: Rule; readonly format?: Format },
  running: Rule,
): string | undefined {
  const isAtHome = rule.text === running.text || (rule.text === LIFE.text && running.family === 'history');
  return isAtHome || !FORMATS_WITH_RULES.includes(format) ? undefined : rule.text;
}
