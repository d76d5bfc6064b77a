import { strToU8 } from 'fflate/browser';
import { concatenate } from '../formats/bytes.ts';
import { checkLimit, LIMITS } from '../util/limits.ts';
import { escapeMarkup, printable } from '../util/text.ts';
import { type Appearance, rowsOfSquares, type CellSource } from './drawing.ts';
import { INK } from './palette.ts';

/** Each run of one ink is a rectangle, and a row's rectangles of one ink are one path. */
export function* writeSvg(
  source: CellSource,
  appearance: Appearance,
  title: string | undefined,
): Generator<number, Uint8Array> {
  const { width, height, scale, viewport, palette } = appearance;
  const fills = palette.map(
    (colour) => `fill="#${colour.map((part) => part.toString(16).padStart(2, '0')).join('')}"`,
  );
  const lines: Uint8Array[] = [];
  const write = (line: string): void => void lines.push(strToU8(`${line}\n`));

  const size = `width="${width}" height="${height}"`;
  write(
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}" shape-rendering="crispEdges">`,
  );
  if (title) write(`<title>${asXmlText(title)}</title>`);
  write(`<rect ${size} ${fills[INK.ground]}/>`);
  write(`<g transform="scale(${scale})">`);
  let [y, rectangles] = [0, 0];
  for (const row of rowsOfSquares(source, appearance)) {
    const paths = new Map<number, string>();
    for (let x = 0, end = 0; x < row.length; x = end) {
      while (row[end] === row[x]) end++;
      if (row[x] === INK.ground) continue;
      paths.set(row[x], (paths.get(row[x]) ?? '') + rectangle(x, y, end - x, 1));
      rectangles++;
    }
    checkLimit('the picture', rectangles, LIMITS.svgRectangles);
    for (const [ink, path] of paths) write(`<path ${fills[ink]} d="${path}"/>`);
    yield ++y / viewport.height;
  }
  write('</g>');
  // Crisp edges would drop some of the lines wherever the picture is shown smaller.
  if (appearance.hasGrid)
    write(`<path ${fills[INK.gridLine]} d="${gridPath(appearance)}" shape-rendering="auto"/>`);
  write('</svg>');
  return concatenate(lines);
}

function gridPath({ width, height, scale }: Appearance): string {
  let path = '';
  for (let x = 0; x < width; x += scale) path += rectangle(x, 0, 1, height);
  for (let y = 0; y < height; y += scale) path += rectangle(0, y, width, 1);
  return path;
}

function rectangle(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h-${width}z`;
}

/** XML has no way to write control characters, lone surrogates, U+FFFE or U+FFFF. */
function asXmlText(text: string): string {
  return escapeMarkup(printable(text).replace(/[\p{Cs}\ufffe\uffff]/gu, '?'));
}
