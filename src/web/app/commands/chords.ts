// A chord names a key with its modifiers, as in `Mod+Shift+Z`. Mod is Command on Apple's systems, else Control.
type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

const KEY_CAPS: Readonly<Record<string, string>> = {
  Mod: IS_APPLE ? '⌘' : 'Ctrl',
  Alt: IS_APPLE ? '⌥' : 'Alt',
  Escape: 'Esc',
  ArrowLeft: 'Arrows',
  1: '1, 2, 3…',
};

export function chordOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: Keystroke): string {
  // Layouts differ in what they need for punctuation: Shift, Option, or AltGr, which is Control with Alt.
  if (/^[!-@[-`{-~]$/.test(key)) return (ctrlKey && !altKey) || metaKey ? `Mod+${key}` : key;
  // In another script, a letter goes by its place on the keyboard.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : /^Key(.)$/.exec(code)?.[1];
  const name = key === ' ' ? 'Space' : key.length === 1 ? (letter ?? key) : key;
  return [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shiftKey && 'Shift', name]
    .filter(Boolean)
    .join('+');
}

/** What is printed on the keys. A command that has the left arrow has all four. */
export function capsOf(chord: string): string[] {
  return chord.split(/\+(?=.)/).map((name) => KEY_CAPS[name] ?? name);
}
