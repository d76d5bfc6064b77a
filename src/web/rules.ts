import { NAMED_RULES } from '../core/rules/names.ts';
import { groupDigits } from '../core/util/text.ts';
import { notify } from './notices.ts';
import { change } from './session.ts';

const LONGEST_SHORT_NAME = 24;

export function nameOfRule(text: string): string {
  return NAMED_RULES.find(({ rule }) => rule === text)?.name ?? text;
}

/** For a sentence or a button, which a MAP rule would swamp. */
export function shortNameOfRule(text: string): string {
  const name = nameOfRule(text);
  return name.length > LONGEST_SHORT_NAME ? `${name.slice(0, LONGEST_SHORT_NAME - 1)}…` : name;
}

/** Says what became of any states that the new rule lacks. Without text, the rule is the stamp's. */
export async function setRule(text?: string): Promise<void> {
  const cleared = await change(({ controls }) => controls.setRule(text));
  if (cleared === undefined) return;
  const outcome =
    cleared === 0n
      ? 'marked cells are now plain live ones'
      : `${groupDigits(cleared)} ${cleared === 1n ? 'cell was' : 'cells were'} cleared`;
  notify(`The new rule lacks some states, so ${outcome}. Undo brings them back.`, 'problem');
}
