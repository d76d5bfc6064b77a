import assert from 'node:assert/strict';
import { chordOf, InputDecoder, type InputEvent } from '../../src/terminal/tty/input.ts';
import { assertPrintable, cutUp, type Target } from '../target.ts';

const ESC = '\x1b';
const PASTE_END = `${ESC}[201~`;

export const TERMINAL: Target = {
  seeds: [
    'qž😀\r\x7f\x03\x1bq\x1b[A\x1bOD\x1b[1;2C\x1b[3;5~\x1b[Z\x1b[[E\x1b[O',
    '\x1b[<0;10;5M\x1b[<34;300;1m\x1b[<64;2;3M\x1b[M qq\x1b[M#qq',
    '\x1b[113;1:2;113u\x1b[57441;2u\x1b[47:63;2;63u\x1b[1089::99;5u\x1b[57414;1:3u\x1b[102;65u',
    '\x1b[200~bo$2bo$\r3o!\x1b[201~\x1b]11;rgb:ff/ff/ff\x07\x1bP>|quiet\x1b\\\x1b[?2026;2$y',
  ],
  words: [
    `${ESC}[`,
    `${ESC}[<`,
    `${ESC}[M`,
    `${ESC}[200~`,
    PASTE_END,
    '55296',
    '155',
    '57399',
    '1114112',
    '4294967296',
  ],
  check(input) {
    const decoder = new InputDecoder();
    const events = decoder.decode(input);
    const slowDecoder = new InputDecoder();
    assert.deepEqual(
      cutUp(input).flatMap((chunk) => slowDecoder.decode(chunk)),
      events,
    );
    events.forEach(checkEvent);

    const text = input.toString();
    if (/^[\p{L}\p{N}\p{P}\p{So} ]*$/u.test(text) && !text.includes('\ufffd'))
      assert.equal(events.map((event) => event.kind === 'key' && chordOf(event)).join(''), text);

    // Whatever came before, Ctrl-C counts after a pause, and a paste is then only text.
    decoder.flush();
    const last = decoder.decode(Buffer.from('\x03')).at(-1);
    assert.equal(last?.kind === 'key' && chordOf(last), 'Ctrl+c');
    if (!text.includes(PASTE_END))
      assert.deepEqual(decoder.decode(Buffer.from(`${ESC}[200~${text}${PASTE_END}`)), [
        { kind: 'paste', text },
      ]);
    assert.equal(decoder.patienceMs === undefined || text.includes(PASTE_END), true);
    return events.length > 0;
  },
};

/** A key may be echoed in a prompt, and a click is looked up on the screen. */
function checkEvent(event: InputEvent): void {
  if (event.kind === 'key' || event.kind === 'release') assertPrintable(event.key);
  if (event.kind === 'mouse')
    assert([event.column, event.row].every((at) => Number.isInteger(at) && at >= 0));
}
