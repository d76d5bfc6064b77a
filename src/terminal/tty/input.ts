import { LIMITS } from '../../core/util/limits.ts';
import type { InputEvent, KeyEvent, MouseEvent, Report } from './events.ts';
import { characterOf, CONTROL_KEYS, eventsOfSequence, mouseEvent, press } from './sequences.ts';

export type { InputEvent, KeyEvent, MouseEvent, Report };

const ESC = '\x1b';
const ONLY_ESCAPES = [ESC, ESC + ESC];
/** After ESC, these open a string, such as a terminal's reply to another program's question. */
const STRING_OPENERS = ']P_^X';
const [LONGEST_KEY, LONGEST_SEQUENCE] = [10, 4096];
const [PASTE_START, PASTE_END] = ['\x1b[200~', '\x1b[201~'];

/** Escape alone and the start of a sequence look the same, until nothing follows. */
const ESCAPE_WAIT_MS = 40;
const SEQUENCE_WAIT_MS = 500;

/** How many characters were read, and what they meant, if anything. */
type Reading = readonly [length: number, ...events: InputEvent[]];

/** Turns a terminal's bytes into events, however they are split. Unknown sequences are skipped whole. */
export class InputDecoder {
  private readonly utf8 = new TextDecoder();
  private pending = '';
  private paste: { text: string | undefined; isStalled: boolean } | undefined;
  /** Some terminals spell keys as kitty does, but report no release. Set by the first event that shows this one does. */
  private reportsRelease = false;

  /** How long to wait for more bytes before calling `flush`; undefined when nothing is unfinished. */
  get patienceMs(): number | undefined {
    if (this.paste) return SEQUENCE_WAIT_MS;
    if (this.pending === '') return undefined;
    return ONLY_ESCAPES.includes(this.pending) ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS;
  }

  decode(bytes: Uint8Array): InputEvent[] {
    const events: InputEvent[] = [];
    const text = this.utf8.decode(bytes, { stream: true });
    if (this.paste?.isStalled && hasInterrupt(bytes)) [this.paste, this.pending] = [undefined, ''];
    this.pending += text;
    for (let reading = this.readNext(); reading; reading = this.readNext()) {
      const [length, ...meant] = reading;
      for (const event of meant) {
        this.reportsRelease ||= event.kind === 'release' || (event.kind === 'key' && event.reportsRelease);
        if (event.kind !== 'key') events.push(event);
        else if (event.key !== 'Shift') events.push({ ...event, reportsRelease: this.reportsRelease });
      }
      this.pending = this.pending.slice(length);
    }
    // The rest of an overlong sequence must not pass for keys, so only its middle is dropped.
    if (this.pending.length > LONGEST_SEQUENCE)
      this.pending = this.pending.slice(0, 3) + this.pending.slice(-1);
    return events;
  }

  /** Gives up on the unfinished sequence. A paste goes on however slow it is, but now Ctrl-C can end it. */
  flush(): InputEvent[] {
    if (this.paste) {
      this.paste.isStalled = true;
      return [];
    }
    const events = ONLY_ESCAPES.includes(this.pending) ? Array.from(this.pending, () => press('Escape')) : [];
    this.pending = '';
    return events;
  }

  private readNext(): Reading | undefined {
    const { paste, pending } = this;
    if (!paste) {
      if (!pending.startsWith(PASTE_START)) return read(pending);
      this.paste = { text: '', isStalled: false };
      return [PASTE_START.length];
    }
    paste.isStalled = false;
    if (pending.startsWith(PASTE_END)) {
      this.paste = undefined;
      return [PASTE_END.length, { kind: 'paste', text: paste.text }];
    }
    // The last few characters may be the first of the end mark.
    const end = pending.indexOf(PASTE_END);
    const length = end >= 0 ? end : pending.length - PASTE_END.length;
    if (length <= 0) return undefined;
    const hasRoom = paste.text !== undefined && paste.text.length + length <= LIMITS.pasteLength.most;
    paste.text = hasRoom ? paste.text + pending.slice(0, length) : undefined;
    return [length];
  }
}

/** Whether these bytes are a typed Ctrl-C and no other key. */
function hasInterrupt(bytes: Uint8Array): boolean {
  const keys = new InputDecoder().decode(bytes).filter((event) => event.kind === 'key');
  return keys.length === 1 && chordOf(keys[0]) === 'Ctrl+c';
}

/** Reads from the start of the text; undefined if more must come first. */
function read(text: string): Reading | undefined {
  if (text === '' || ONLY_ESCAPES.includes(text)) return undefined;
  if (text[0] !== ESC) return readCharacter(text);
  if (text.startsWith('[M', 1)) return readOldMouse(text);
  if (text[1] === '[' || text[1] === 'O') return readControlSequence(text);
  if (STRING_OPENERS.includes(text[1])) return skipString(text);
  if (text[1] === ESC && '[O'.includes(text[2])) return readAltSequence(text);
  if (text[1] < ' ') return [1, press('Escape')];
  const [length, ...events] = readCharacter(text.slice(1));
  return [1 + length, ...events.map((event) => ({ ...event, alt: true }))];
}

function readCharacter(text: string): [length: number, ...events: KeyEvent[]] {
  const [character] = text;
  if (character in CONTROL_KEYS) return [1, press(CONTROL_KEYS[character])];
  const code = character.codePointAt(0) ?? 0;
  if (code >= 32) return characterOf(code) ? [character.length, press(character)] : [character.length];
  const key = code === 0 ? ' ' : String.fromCharCode(code + 64).toLowerCase();
  return [1, { ...press(key), ctrl: true }];
}

/** Some terminals send Alt as ESC before a key's own sequence. Before any other report, that is the Escape key. */
function readAltSequence(text: string): Reading | undefined {
  const reading = read(text.slice(1));
  if (!reading) return text.length < LONGEST_KEY ? undefined : [1, press('Escape')];
  const [length, event] = reading;
  const isPlainKey =
    reading.length === 2 && event.kind === 'key' && length < LONGEST_KEY && text[length] !== 'u';
  return isPlainKey ? [1 + length, { ...event, alt: true }] : [1, press('Escape')];
}

function readControlSequence(text: string): Reading | undefined {
  // rxvt ends a shifted key with $, and the Linux console starts its function keys with a second bracket.
  const rest = text.slice(2);
  const [body, parameters, final] = /^(\d{1,2})(\$)/.exec(rest) ??
    /^(\[?[ -?]*)([@-~]?)/.exec(rest) ?? ['', '', ''];
  const length = 2 + body.length;
  if (final === '') return length === text.length ? undefined : [length];
  return [length, ...eventsOfSequence(text[1], parameters, final)];
}

/** A terminal without SGR reports sends the button, column and row as characters, which must not pass for keys. */
function readOldMouse(text: string): Reading | undefined {
  const codes = text
    .slice(3, 6)
    .split('')
    .map((character) => character.charCodeAt(0) - 32);
  const broken = codes.findIndex((code) => code < 0);
  if (broken >= 0) return [3 + broken];
  if (codes.length < 3) return undefined;
  const [button, column, row] = codes;
  // Beyond ASCII the bytes are not UTF-8, so the position is lost.
  return codes.every((code) => code < 96)
    ? [6, ...mouseEvent(button, column, row, (button & 35) === 3)]
    : [6];
}

/** A string ends with BEL or `ESC \`. Any other control character breaks it off, so Ctrl-C always counts. */
function skipString(text: string): Reading | undefined {
  let end = 2;
  while (end < text.length && text[end] >= ' ') end++;
  if (end === text.length || text.slice(end) === ESC) return undefined;
  if (text[end] === '\x07') return [end + 1];
  return [text.startsWith(`${ESC}\\`, end) ? end + 2 : end];
}

/** The event as bindings spell it: `q`, `Shift+ArrowUp`, `Ctrl+c`. */
export function chordOf({ key, ctrl, alt, shift }: KeyEvent): string {
  return `${ctrl ? 'Ctrl+' : ''}${alt ? 'Alt+' : ''}${shift ? 'Shift+' : ''}${key}`;
}
