// What control sequences mean: keys as xterm, rxvt and the kitty keyboard protocol spell them, the mouse and the focus.
import { printable } from '../../core/util/text.ts';
import type { InputEvent, KeyEvent, MouseEvent } from './events.ts';

export const CONTROL_KEYS: Readonly<Record<string, string>> = {
  '\r': 'Enter',
  '\n': 'Enter',
  '\t': 'Tab',
  '\b': 'Backspace',
  '\x7f': 'Backspace',
  '\x1b': 'Escape',
};
/** By the last character of `ESC [ 1 ; modifiers A` or `ESC O A`. */
const LETTER_KEYS: Readonly<Record<string, string>> = {
  A: 'ArrowUp',
  B: 'ArrowDown',
  C: 'ArrowRight',
  D: 'ArrowLeft',
  H: 'Home',
  F: 'End',
  P: 'F1',
};
/** By the number in `ESC [ number ; modifiers ~`. */
const NUMBERED_KEYS: Readonly<Record<string, string>> = {
  1: 'Home',
  2: 'Insert',
  3: 'Delete',
  4: 'End',
  5: 'PageUp',
  6: 'PageDown',
  7: 'Home',
  8: 'End',
  11: 'F1',
};
/** Kitty numbers the keys that have no character within Unicode's private use area. */
const PRIVATE_USE = { first: 0xe000, last: 0xf8ff };
const FIRST_OF_KEYPAD = 57399;
const KEYPAD =
  '0 1 2 3 4 5 6 7 8 9 . / * - + Enter = , ArrowLeft ArrowRight ArrowUp ArrowDown PageUp PageDown Home End Insert Delete'.split(
    ' ',
  );
const SHIFT_KEYS = [57441, 57447];

/** Bits of the modifiers, which are sent plus 1. `system` is Super, Hyper and Meta. */
const HELD = { shift: 1, alt: 2, ctrl: 4, system: 8 | 16 | 32, capsLock: 64 };
const RELEASED = 3;
/** rxvt gives a numbered key's modifiers in place of its `~`, and an arrow's by a small letter. */
const RXVT_ENDINGS: Readonly<Record<string, number>> = {
  $: HELD.shift,
  '^': HELD.ctrl,
  '@': HELD.shift | HELD.ctrl,
};

const BUTTONS = ['left', 'middle', 'right'] as const;
/** Bits of a mouse report, beside the two of its button. */
const MOUSE = { moved: 32, wheel: 64, extraButton: 128 };

export function press(key: string): KeyEvent {
  return { kind: 'key', key, ctrl: false, alt: false, shift: false, reportsRelease: false };
}

/** The meaning of `ESC opener parameters final`, if it has one. The opener is `[` or `O`. */
export function eventsOfSequence(opener: string, parameters: string, final: string): InputEvent[] {
  if (parameters === '' && /[a-d]/.test(final))
    return keyEvents(`1;${1 + (opener === 'O' ? HELD.ctrl : HELD.shift)}`, final.toUpperCase());
  if (/^\d+$/.test(parameters) && final in RXVT_ENDINGS)
    return keyEvents(`${parameters};${1 + RXVT_ENDINGS[final]}`, '~');
  const mouse = /^<(\d{1,3});(\d{1,5});(\d{1,5})[Mm]$/.exec(parameters + final);
  if (mouse) return mouseEvent(Number(mouse[1]), Number(mouse[2]), Number(mouse[3]), final === 'm');
  if (parameters === '' && final === 'O') return [{ kind: 'blur' }];
  return /^[\d:;]*$/.test(parameters) ? keyEvents(parameters, final) : [];
}

/** `column` and `row` count from 1, but a drag past the edge may report 0. */
export function mouseEvent(code: number, column: number, row: number, isRelease: boolean): MouseEvent[] {
  const at = { kind: 'mouse', column: Math.max(0, column - 1), row: Math.max(0, row - 1) } as const;
  const number = code & 3;
  if (code & MOUSE.extraButton) return [];
  if (code & MOUSE.wheel) {
    return number > 1 || isRelease
      ? []
      : [{ ...at, action: number ? 'wheel-down' : 'wheel-up', button: undefined }];
  }
  const action = isRelease ? 'release' : code & MOUSE.moved ? 'move' : 'press';
  return [{ ...at, action, button: BUTTONS.at(number) }];
}

/** In full, the parameters are `key:shifted key:key on a US layout ; modifiers:event type ; text`. */
function keyEvents(parameters: string, final: string): InputEvent[] {
  const [codes, [modifiers, type] = [], text = []] = parameters
    .split(';')
    .map((part) => part.split(':').map(Number));
  const held = (modifiers || 1) - 1;
  const [shift, alt, ctrl] = [HELD.shift, HELD.alt, HELD.ctrl].map((bit) => (held & bit) !== 0);
  if (final === 'Z') return [{ ...press('Tab'), shift: true }];

  const key =
    final === 'u' ? kittyKey(codes, held) : final === '~' ? NUMBERED_KEYS[codes[0]] : LETTER_KEYS[final];
  if (type === RELEASED) return key === undefined ? [] : [{ kind: 'release', key }];
  if (held & HELD.system) return [];
  // Only a terminal that reports everything sends an event type, text, or Shift by itself.
  const reportsRelease = type > 0 || text.length > 0 || key === 'Shift';
  const typed = ctrl || key === ' ' ? [] : text.flatMap((code) => characterOf(code) ?? []);
  if (typed.length > 0 && !(alt && typed[0] === key)) {
    return typed.map((character) => ({ ...press(character), reportsRelease }));
  }
  if (key === undefined) return [];
  return [{ kind: 'key', key, ctrl, alt, shift: shift && !/^\S$/u.test(key), reportsRelease }];
}

function kittyKey([code, shifted, onUsLayout]: number[], held: number): string | undefined {
  if (SHIFT_KEYS.includes(code)) return 'Shift';
  if (code >= PRIVATE_USE.first && code <= PRIVATE_USE.last) return KEYPAD[code - FIRST_OF_KEYPAD];
  if (code < 32 || code === 127) return CONTROL_KEYS[String.fromCharCode(code)];
  // Ctrl-C is the same key in any alphabet, and under Caps Lock.
  if (held & HELD.ctrl) return characterOf(code > 127 && onUsLayout ? onUsLayout : code);
  if (held & HELD.shift && shifted) return characterOf(shifted);
  const isCapital = Boolean(held & HELD.shift) !== Boolean(held & HELD.capsLock);
  return isCapital ? characterOf(code)?.toUpperCase() : characterOf(code);
}

/** Undefined unless it is safe to show, since what is typed is echoed. */
export function characterOf(code: number): string | undefined {
  const character = code <= 0x10ffff ? String.fromCodePoint(code) : undefined;
  return character && printable(character) === character ? character : undefined;
}
