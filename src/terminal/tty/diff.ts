import type { Canvas } from './canvas.ts';
import { WIDE_TAIL } from './glyphs.ts';
import { inkCode, PLAIN } from './ink.ts';

/** A terminal that knows these marks shows what lies between them at once. Others ignore them. */
const [BEGIN_UPDATE, END_UPDATE] = ['\x1b[?2026h', '\x1b[?2026l'];
const CLEAR = '\x1b[0m\x1b[2J';

/**
 * The output that turns the screen from `shown` into `next`, or '' if they are the same. Without a `shown` of
 * the same size it starts from a cleared screen. It expects the plain ink, and leaves it selected.
 */
export function changesBetween(shown: Canvas | undefined, next: Canvas): string {
  const before = shown?.columns === next.columns && shown.rows === next.rows ? shown : undefined;
  let output = before ? '' : CLEAR;
  let ink = PLAIN;
  for (let row = 0; row < next.rows; row++) {
    let cursor: number | undefined;
    for (let column = 0, at = row * next.columns; column < next.columns; column++, at++) {
      const glyph = next.glyphs[at];
      const isSame = glyph === (before?.glyphs[at] ?? ' ') && next.inks[at] === (before?.inks[at] ?? PLAIN);
      if (isSame || glyph === WIDE_TAIL) continue;
      if (cursor === undefined) output += `\x1b[${row + 1};${column + 1}H`;
      else if (cursor < column) output += `\x1b[${column - cursor}C`;
      if (next.inks[at] !== ink) output += inkCode((ink = next.inks[at]));
      output += glyph;
      // Terminals disagree on the width of some characters, and one of those must not displace the rest.
      cursor = isSurelyNarrow(glyph) ? column + 1 : undefined;
    }
  }
  if (ink !== PLAIN) output += inkCode(PLAIN);
  return output && BEGIN_UPDATE + output + END_UPDATE;
}

/** ASCII, box drawing, blocks and braille. */
function isSurelyNarrow(glyph: string): boolean {
  const code = glyph.charCodeAt(0);
  return glyph.length === 1 && (code < 0x7f || (code >= 0x2500 && code < 0x25a0) || code >> 8 === 0x28);
}

/** The canvas as ordinary lines, without the blank ones at its top, or the blanks that end each. */
export function linesOf(canvas: Canvas): string[] {
  const lines = Array.from({ length: canvas.rows }, (_, row) => {
    let [line, ink] = ['', PLAIN];
    for (let at = row * canvas.columns; at < (row + 1) * canvas.columns; at++) {
      if (canvas.inks[at] !== ink) line += inkCode((ink = canvas.inks[at]));
      line += canvas.glyphs[at];
    }
    return ink === PLAIN ? line.trimEnd() : line + inkCode(PLAIN);
  });
  return lines.slice(Math.max(0, lines.findIndex(Boolean)));
}
