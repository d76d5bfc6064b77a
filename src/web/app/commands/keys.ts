// Decides whose a key is: the focused control's, the browser's, or a command's.
import type { App } from '../model/app.ts';
import { isPicture } from '../model/panels.ts';
import { chordOf } from './chords.ts';
import type { PageCommand } from './command.ts';
import { PAGE_COMMANDS } from './page-commands.ts';

const FIELDS = 'input:not([type=range]), textarea, select, [contenteditable]';
const PRESSABLE = 'button, a[href], summary';

const BOUND = new Map(
  Object.values<PageCommand>(PAGE_COMMANDS).flatMap((command) =>
    (command.keys ?? []).map((chord) => [chord, command]),
  ),
);

/** Listens to the whole page, for as long as the session lasts. */
export function listenToKeys(app: App): void {
  const options = { signal: app.session.lifetime };
  let held: PageCommand | undefined;
  const release = (): void => {
    app.attempt(held?.release?.(app));
    held = undefined;
  };
  const press = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || event.isComposing || isBusyElsewhere(app)) return;
    const chord = chordOf(event);
    const command = BOUND.get(chord);
    if (!command || isLeftToBrowser(chord, command)) return;
    event.preventDefault();
    if (event.repeat && (!command.repeats || command === held)) return;
    if (command.release) held = command;
    app.attempt(command.run(app, { chord }));
  };
  addEventListener('keydown', press, options);
  addEventListener('keyup', ({ key }) => (key === ' ' || key === 'Shift') && release(), options);
  addEventListener('blur', release, options);
  document.addEventListener('visibilitychange', release, options);

  listenToClipboard(app, options);
  keepFocusOnBoard(app, options);
}

function hasFocus(selector: string): boolean {
  return document.activeElement?.matches(selector) ?? false;
}

function isBusyElsewhere({ panels }: App): boolean {
  return hasFocus(FIELDS) || panels.dialog.value !== undefined;
}

function isTextSelected(): boolean {
  return getSelection()?.type === 'Range';
}

function isLeftToBrowser(chord: string, command: PageCommand): boolean {
  // The paste event that follows brings the clipboard with it, and needs no permission.
  if (command === PAGE_COMMANDS.paste) return true;
  if (command === PAGE_COMMANDS.copy) return isTextSelected();
  if (hasFocus('[type=range]')) return /^(Arrow|Page|Home|End)/.test(chord);
  return hasFocus(PRESSABLE) && (chord === 'Enter' || chord === 'Space');
}

/** Copy and cut events come from the browser's own menus. */
function listenToClipboard(app: App, options: AddEventListenerOptions): void {
  const copy = (event: ClipboardEvent): void => {
    if (isBusyElsewhere(app) || isTextSelected()) return;
    event.preventDefault();
    app.attempt(PAGE_COMMANDS[event.type === 'cut' ? 'cut' : 'copy'].run(app));
  };
  // On Linux the middle button pastes as it comes up. Here it pans.
  let isMiddleClick = false;
  const noteButton = ({ button }: PointerEvent): void => {
    isMiddleClick = button === 1;
    setTimeout(() => (isMiddleClick = false));
  };
  const paste = (event: ClipboardEvent): void => {
    if (isMiddleClick || isBusyElsewhere(app) || !event.clipboardData) return;
    event.preventDefault();
    const file = [...event.clipboardData.files].find(isPicture);
    if (file) app.panels.dialog.value = { name: 'picture', file };
    else app.attempt(app.clipboard.paste(event.clipboardData.getData('text/plain')));
  };
  document.addEventListener('copy', copy, options);
  document.addEventListener('cut', copy, options);
  document.addEventListener('paste', paste, options);
  addEventListener('pointerup', noteButton, options);
}

/**
 * A control has the focus only if the keyboard took it there, so after a click Space and Enter are the board's.
 * This comes before the click itself, so a menu or a dialog that it opens gives the focus back to the board too.
 */
function keepFocusOnBoard(app: App, options: AddEventListenerOptions): void {
  const refocus = (): void => {
    if (!isBusyElsewhere(app)) app.focusBoard();
  };
  // A finger's tap focuses a button between these two; its drag on a slider has only the first.
  addEventListener('pointerup', refocus, { ...options, capture: true });
  addEventListener('mouseup', refocus, { ...options, capture: true });
  // The board cannot be selected as text, so a press on it would leave selected text as it was.
  addEventListener(
    'pointerdown',
    ({ target }) => target === app.board && getSelection()?.removeAllRanges(),
    options,
  );
}
