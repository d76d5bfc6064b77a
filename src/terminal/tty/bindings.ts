import { chordOf, type KeyEvent } from './input.ts';

/** One line of the help, and the keys that it speaks of. */
export interface Binding<Target> {
  /** Begins a section of the help. */
  readonly heading?: string;
  /** The keys as the help shows them. */
  readonly label: string;
  readonly purpose: string;
  /** By chord, as `chordOf` spells it. */
  readonly actions: Readonly<Record<string, (target: Target) => unknown>>;
}

export function actionFor<Target>(
  bindings: readonly Binding<Target>[],
  event: KeyEvent,
): ((target: Target) => unknown) | undefined {
  const chord = chordOf(event);
  return bindings.find(({ actions }) => Object.hasOwn(actions, chord))?.actions[chord];
}
