import { computed, type ReadonlySignal } from '@preact/signals';
import type { EditorState } from '../core/editor/state.ts';
import { parseRule } from '../core/rules/parse.ts';
import { LIFE } from '../core/rules/rule.ts';
import { state } from './session.ts';

/** One fact of the state. Its readers hear only of changes to that fact, and not of every frame. */
export function derive<Fact extends boolean | number | bigint | string | undefined>(
  read: (state: EditorState) => Fact,
): ReadonlySignal<Fact | undefined> {
  return computed(() => state.value && read(state.value));
}

export const isPlaying = derive((state) => state.isPlaying);
export const isStamping = derive((state) => state.isStamping);

const ruleText = derive((state) => state.rule);
export const rule = computed(() => (ruleText.value ? parseRule(ruleText.value) : LIFE));
