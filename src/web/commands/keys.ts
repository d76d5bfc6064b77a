// Decides whose a key is: the focused control's, the browser's, or a command's.
import { focusBoard } from '../board/board.tsx';
import { attempt } from '../notices.ts';
import { openDialog } from '../panels.ts';
import { chordOf } from './chords.ts';
import { pasteData } from './clipboard.ts';
import type { Command } from './command.ts';
import { COMMANDS } from './commands.ts';

const FIELDS = 'input:not([type=range]), textarea, select, [contenteditable]';
const PRESSABLE = 'button, a[href], summary';

const BOUND = new Map(
  Object.values<Command>(COMMANDS).flatMap((command) =>
    (command.keys ?? []).map((chord) => [chord, command]),
  ),
);

export function listenToKeys(): void {
  let held: Command | undefined;
  const letGo = (): void => {
    held?.release?.();
    held = undefined;
  };

  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.isComposing || isBusyElsewhere()) return;
    const chord = chordOf(event);
    const command = BOUND.get(chord);
    if (!command || isLeftToBrowser(chord, command)) return;
    event.preventDefault();
    if (event.repeat && (!command.repeats || command === held)) return;
    if (command.release) held = command;
    command.action(chord);
  });
  addEventListener('keyup', ({ key }) => (key === ' ' || key === 'Shift') && letGo());
  addEventListener('blur', letGo);
  document.addEventListener('visibilitychange', letGo);

  listenToClipboard();
  keepFocusOnBoard();
}

function hasFocus(selector: string): boolean {
  return document.activeElement?.matches(selector) ?? false;
}

function isBusyElsewhere(): boolean {
  return hasFocus(FIELDS) || openDialog.peek() !== undefined;
}

function isTextSelected(): boolean {
  return getSelection()?.type === 'Range';
}

function isLeftToBrowser(chord: string, command: Command): boolean {
  // The paste event that follows brings the clipboard with it, and needs no permission.
  if (command === COMMANDS.paste) return true;
  if (command === COMMANDS.copy) return isTextSelected();
  if (hasFocus('[type=range]')) return /^(Arrow|Page|Home|End)/.test(chord);
  return hasFocus(PRESSABLE) && (chord === 'Enter' || chord === 'Space');
}

/** Copy and cut events come from the browser's own menus. */
function listenToClipboard(): void {
  for (const type of ['copy', 'cut'] as const) {
    document.addEventListener(type, (event) => {
      if (isBusyElsewhere() || isTextSelected()) return;
      event.preventDefault();
      COMMANDS[type].action();
    });
  }
  // On Linux the middle button pastes as it comes up. Here it pans.
  let isMiddleClick = false;
  addEventListener('pointerup', ({ button }) => {
    isMiddleClick = button === 1;
    setTimeout(() => (isMiddleClick = false));
  });
  document.addEventListener('paste', (event) => {
    if (isMiddleClick || isBusyElsewhere() || !event.clipboardData) return;
    event.preventDefault();
    attempt(pasteData(event.clipboardData));
  });
}

/**
 * A control has the focus only if the keyboard took it there, so after a click Space and Enter are the board's.
 * This comes before the click itself, so a menu or a dialog that it opens gives the focus back to the board too.
 */
function keepFocusOnBoard(): void {
  const refocus = (): void => {
    if (!isBusyElsewhere()) focusBoard();
  };
  // A finger's tap focuses a button between these two; its drag on a slider has only the first.
  addEventListener('pointerup', refocus, { capture: true });
  addEventListener('mouseup', refocus, { capture: true });
  // The board cannot be selected as text, so a press on it would leave selected text as it was.
  addEventListener('pointerdown', ({ target }) => {
    if (target instanceof Element && target.matches('.board')) getSelection()?.removeAllRanges();
  });
}
