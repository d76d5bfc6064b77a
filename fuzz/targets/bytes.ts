// Raw bytes with no name: gzip, encodings, line ends, and telling the format.
import assert from 'node:assert/strict';
import { gunzipSync, gzipSync } from 'node:zlib';
import { LifeError } from '../../src/core/util/errors.ts';
import { textOf, unpacked } from '../../src/core/formats/decode.ts';
import { checkPatternFile, hasLongRun } from '../pattern-file.ts';
import { attempt, cutUp, type Target } from '../target.ts';
import { FORMAT_TARGETS, SAMPLE_FILES } from './formats.ts';

const NAMED = '#N Život €\r\nx = 3, y = 1\r\n3o!\r\n';
const UTF_16 = Buffer.from(`\ufeff${NAMED}`, 'utf16le');

export const BYTES: Target = {
  seeds: [
    ...SAMPLE_FILES,
    `\ufeff${NAMED}\x1a`,
    `!\r\r\n${'.O\r\r\nO\r\r\n'.repeat(8)}`,
    UTF_16,
    Buffer.from(UTF_16).swap16(),
    Buffer.from('!Name: caf\xe9 \x80\r.O\rO.\r', 'latin1'),
    gzipSync(NAMED),
    gzipSync(UTF_16, { level: 0 }),
    Buffer.concat([gzipSync('x = 3, y = 3\nbo$2b'), gzipSync('o$3o!'.padEnd(300))]),
  ],
  words: [
    ...new Set(Object.values(FORMAT_TARGETS).flatMap(({ words }) => words)),
    '\ufeff',
    '\ufffd',
    '\r\r\n',
    'PK\x03\x04',
  ],
  check(input) {
    const text = decoded([input]);
    const isPacked = input[0] === 0x1f && input[1] === 0x8b;
    if (text instanceof LifeError) {
      assert(isPacked && decoded(cutUp(input)) instanceof LifeError, text.message);
      return false;
    }
    // zlib is the judge of what gzip holds, though it also refuses damage that loses nothing.
    const plain = isPacked ? unlessThrown(() => gunzipSync(input)) : input;
    if (plain && !isPacked) assert.equal(decoded([gzipSync(plain)]), text);
    const expected = plain && unlessThrown(() => strictlyDecoded(plain));
    const fromChunks = String(decoded(cutUp(input)));
    // A file that is only in part UTF-8 has no right reading, beyond its printable ASCII.
    if (expected === undefined) assert.equal(asciiOf(fromChunks), asciiOf(text));
    else assert.deepEqual([text, fromChunks], [expected, expected]);
    return !hasLongRun(text) && !(checkPatternFile(text) instanceof LifeError);
  },
};

function decoded(chunks: Uint8Array[]): string | LifeError {
  return attempt(() => [...textOf(unpacked(chunks))].join(''));
}

function asciiOf(text: string): string {
  return text.replace(/[^ -~]/g, '');
}

function strictlyDecoded(bytes: Buffer): string {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
  const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  const lines = text.replace(/^\ufeff+/, '').replace(/\r\r\n|\r\n?/g, '\n');
  return lines.endsWith('\x1a') ? lines.slice(0, -1) : lines;
}

function unlessThrown<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
