// The parsers of a few words each. Every one of them is given every input.
import assert from 'node:assert/strict';
import { parseShard } from '../../src/core/analysis/soup-search/plan.ts';
import { sameCells } from '../../src/core/cells/transform.ts';
import { parseGenerations } from '../../src/core/util/counts.ts';
import { LifeError } from '../../src/core/util/errors.ts';
import { findInPost } from '../../src/core/formats/post.ts';
import { looksLikeSoupName, readSoupName } from '../../src/core/formats/soup-name.ts';
import { fromIntelHex, toIntelHex } from '../../src/nokia/intel-hex.ts';
import { parseBoard, spellBoard } from '../../src/terminal/drawing/board-text.ts';
import { attempt, type Target } from '../target.ts';

export const PHRASES: Target = {
  seeds: [
    '1,000',
    '1_000_000',
    '2.5e6',
    '2^64',
    '10**3',
    '2/8',
    'soup:a:b:12',
    'soup:a:12:20x9:37.5%',
    'catagolue:D4_+2/k_a',
    'https://catagolue.hatsya.com/hashsoup/D2_%2B1/k_a/b3s23',
    '40x30 torus',
    'infinite x 20',
    'K30*,20',
    'see\n```\n3o!\n```',
    '[code]\no![/code]',
  ],
  words: [
    'e+',
    '**',
    '^990',
    ',000',
    '.000',
    'soup:',
    'unbounded',
    ' klein bottle',
    ' sphere',
    '∞',
    '[code=',
    'Code: Select all\n',
  ],
  check(input) {
    // Intel HEX is read only from our own builds, so it need only survive writing.
    assert.deepEqual(fromIntelHex(toIntelHex(input)), Uint8Array.from(input));
    const text = input.toString();
    return [checkCount, checkShard, checkSoupName, checkTypedBoard, checkPost]
      .map((check) => check(text))
      .includes(true);
  },
};

/** Floating point is the judge, and is exact where the count is small. */
function checkCount(text: string): boolean {
  const count = attempt(() => parseGenerations(text));
  const [base, exponent = 1] = text
    .replace(/[_,\s]/g, '')
    .split(/\^|\*\*/)
    .map(Number);
  const expected = base ** exponent;
  if (count instanceof LifeError) {
    if (/^\d+([e^]\d{1,9})?$/.test(text)) assert(!(expected < 2 ** 989), count.message);
    return false;
  }
  assert(count >= 0n && count <= 2n ** 990n);
  if (Number.isFinite(base + exponent)) assert(Math.abs(Number(count) - expected) <= expected * 1e-13);
  // Much of the world means a thousand by this.
  assert.doesNotMatch(text.trim(), /^[1-9]\d{0,2}\.\d{3}$/);
  return true;
}

function checkShard(text: string): boolean {
  const shard = attempt(() => parseShard(text));
  if (shard instanceof LifeError) return false;
  assert.deepEqual([shard.number, shard.count], text.split('/').map(Number));
  assert(shard.number >= 1 && shard.number <= shard.count);
  return true;
}

function checkSoupName(text: string): boolean {
  const soup = looksLikeSoupName(text) ? attempt(() => readSoupName(text)) : undefined;
  if (!soup || soup instanceof LifeError) return false;
  if (looksLikeSoupName(soup.name)) assert(sameCells(readSoupName(soup.name).cells, soup.cells));
  return true;
}

function checkTypedBoard(text: string): boolean {
  const board = attempt(() => parseBoard(text, null));
  if (board instanceof LifeError) return false;
  if (board) assert.deepEqual(parseBoard(spellBoard(board), null), board);
  return true;
}

function checkPost(text: string): boolean {
  const post = findInPost(text);
  const lines = text.split('\n');
  for (const [at, part] of post?.text.split('\n').entries() ?? []) {
    const { line = 0, column = 0 } = post?.starts[at] ?? {};
    assert(lines[line - 1].startsWith(part, column - 1), `${line}:${column} is not the place of ${part}`);
  }
  return post !== undefined;
}
