import assert from 'node:assert/strict';
import { gunzipSync, gzipSync } from 'node:zlib';
import { LifeError } from '../../src/core/util/errors.ts';
import { readPattern } from '../../src/core/formats/read.ts';
import { fragmentOf, patternOfFragment } from '../../src/core/formats/link.ts';
import { LINK_V1, LINK_WITH_STATES } from '../../test/kept/browser.ts';
import { hasLongRun } from '../pattern-file.ts';
import { assertSameMoment, assertSamePattern } from '../same-pattern.ts';
import { attempt, type Target } from '../target.ts';
import { FORMAT_TARGETS } from './formats.ts';

const { rle, mc } = FORMAT_TARGETS;

/** An input that starts with `#v` is a link. Any other is what a link holds, behind a sound checksum. */
export const LINK: Target = {
  seeds: [LINK_V1, `${LINK_WITH_STATES}).`, ...rle.seeds, ...mc.seeds],
  words: ['#v1.', '#v2.', '%2D', '==', 'AAAA', ...rle.words],
  check(input) {
    const text = input.toString();
    if (text.startsWith('#v')) return checkLink(text);
    if (hasLongRun(text)) return false;
    const opens = checkLink(`#v1.${gzipSync(text).toString('base64url')}`);
    assert.equal(opens, !(attempt(() => readPattern(text)) instanceof LifeError));
    return opens;
  },
};

function checkLink(fragment: string): boolean {
  const pattern = attempt(() => patternOfFragment(fragment));
  if (pattern instanceof LifeError) return false;
  const packed = Buffer.from(decodeURIComponent(fragment).slice('#v1.'.length), 'base64url');
  // The header's flags lose nothing, and zlib is strict about them.
  if (packed[3] === 0) assertSamePattern(pattern, readPattern(gunzipSync(packed)));
  const shared = attempt(() => fragmentOf(pattern));
  if (shared instanceof LifeError) assert.match(shared.reason, /past the limit/);
  else assertSameMoment(patternOfFragment(shared), pattern);
  return true;
}
