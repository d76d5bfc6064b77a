import { NAMED_RULES } from '../../core/rules/names.ts';

const LONGEST_SHORT_NAME = 24;

export function nameOfRule(text: string): string {
  return NAMED_RULES.find(({ rule }) => rule === text)?.name ?? text;
}

/** For a sentence or a button, which a MAP rule would swamp. */
export function shortNameOfRule(text: string): string {
  const name = nameOfRule(text);
  return name.length > LONGEST_SHORT_NAME ? `${name.slice(0, LONGEST_SHORT_NAME - 1)}…` : name;
}
