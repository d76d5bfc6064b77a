// A share link's fragment is `#v1.` and then a gzipped RLE or macrocell file, with its rule file if it has one, in base64url. The gzip's checksum
// tells a link that was cut short or altered. Every release must open every earlier version.
import { LifeError } from '../util/errors.ts';
import type { WritableFormat } from './format.ts';
import { isGzip } from './gzip.ts';
import { readPattern } from './read.ts';
import { patternBytes } from './write.ts';
import { host } from '../util/host.ts';
import { checkLimit, LIMITS, pastLimit } from '../util/limits.ts';
import type { Pattern } from '../pattern/pattern.ts';

const VERSION = 1;
const PREFIX = `#v${VERSION}.`;
/** Past these, a format is not tried, since that is slow and the link would be too long. */
const [MOST_RLE_CELLS, MOST_MACROCELL_LEAVES] = [200_000, 100_000];

export function fragmentOf(pattern: Pattern): string {
  const { cells } = pattern;
  const [shortest] = [
    cells.population <= MOST_RLE_CELLS && fragmentIn('rle', pattern),
    cells.leafCount.distinct <= MOST_MACROCELL_LEAVES && fragmentIn('mc', pattern),
  ]
    .filter((fragment) => fragment !== false)
    .sort((a, b) => a.length - b.length);
  if (!shortest)
    throw new LifeError(`${pastLimit('the link', LIMITS.linkLength).reason}; save a file and send that`);
  return shortest;
}

/** False where the pattern does not fit. */
function fragmentIn(format: WritableFormat, pattern: Pattern): string | false {
  let binary = '';
  try {
    for (const chunk of patternBytes(pattern, format, { gzip: true, embedRule: true })) {
      for (const byte of chunk) binary += String.fromCharCode(byte);
      if (binary.length > LIMITS.linkLength.most) return false;
    }
  } catch (error) {
    if (error instanceof LifeError) return false;
    throw error;
  }
  const fragment = PREFIX + host.btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return fragment.length <= LIMITS.linkLength.most && fragment;
}

export function patternOfFragment(fragment: string): Pattern {
  if (Number(/^#v(\d+)\./.exec(fragment)?.[1]) > VERSION) {
    throw new LifeError('it was made by a later version of Život');
  }
  checkLimit('it', fragment.length, LIMITS.linkLength);
  // A link at the end of a sentence often takes the punctuation along.
  const digits = /^#v1\.([\w-]+)[.,;:!?)]*$/.exec(fragment)?.[1] ?? '';
  const binary = digits.length % 4 === 1 ? '' : host.atob(digits.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  try {
    if (isGzip(bytes)) return readPattern(bytes);
  } catch (error) {
    if (!(error instanceof LifeError)) throw error;
  }
  throw new LifeError('it is damaged or cut short');
}
