import { eastAsianWidth } from 'get-east-asian-width';
import { printable } from '../../core/util/text.ts';

/** Stands in the second column of a wide character. */
export const WIDE_TAIL = '';

const ASCII_ONLY = /^[ -~]*$/;
const MARK = /[\p{Mn}\p{Me}]/u;
/** These have no width of their own, and change that of their neighbours in ways that terminals disagree on. */
const JOINERS = /[\p{Cf}\p{Variation_Selector}\p{Emoji_Modifier}]/gu;

/** Any text as what to put in each column that it takes. Without `unicode` the result is ASCII. */
export function glyphsOf(text: string, unicode: boolean): string[] {
  if (ASCII_ONLY.test(text)) return text.split('');
  const glyphs: string[] = [];
  let base = -1;
  // Decomposing lets ASCII keep the letter under an accent.
  for (const character of printable(text)
    .replace(JOINERS, '')
    .normalize(unicode ? 'NFC' : 'NFD')) {
    if (MARK.test(character)) {
      if (unicode && base >= 0) glyphs[base] += character;
    } else if (!unicode) {
      glyphs.push(ASCII_ONLY.test(character) ? character : '?');
    } else {
      base = glyphs.push(character) - 1;
      if (eastAsianWidth(character.codePointAt(0) ?? 0) === 2) glyphs.push(WIDE_TAIL);
    }
  }
  return glyphs;
}

/** Cuts glyphs down to so many columns, and marks the cut. */
export function shortened(glyphs: readonly string[], columns: number, unicode: boolean): readonly string[] {
  if (glyphs.length <= columns) return glyphs;
  const mark = (unicode ? ['…'] : ['.', '.', '.']).slice(0, Math.max(0, columns));
  const kept = Math.max(0, columns - mark.length);
  return [...glyphs.slice(0, glyphs[kept] === WIDE_TAIL ? kept - 1 : kept), ...mark];
}
