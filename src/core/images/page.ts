// One HTML page that holds a pattern and the whole viewer, and asks for nothing else.
import { writePattern } from '../formats/write.ts';
import type { Pattern } from '../pattern/pattern.ts';
import { escapeMarkup, printable } from '../util/text.ts';
import type { Theme } from './palette.ts';

/** The viewer that needs no other file. */
export const WHOLE_SCRIPT = 'life-viewer-all.js';

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:; style-src 'unsafe-inline'";
const STYLE =
  'body { box-sizing: border-box; height: 100dvh; margin: 0; padding: 8px } life-viewer { height: 100% }';
/** Up to so many cells it is RLE, which can be read in the page's source. */
const MOST_RLE_CELLS = 100_000;

/** `script` is the text of `WHOLE_SCRIPT`. Without a theme, the page has the reader's. */
export function pageOf(
  pattern: Pattern,
  script: string,
  { title, theme }: { title: string; theme?: Theme | undefined },
): string {
  const { population, box } = pattern.cells;
  const isSmall = population <= MOST_RLE_CELLS && (!box || box.width + box.height < 2n ** 30n);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${theme ?? 'light dark'}">
<title>${escapeMarkup(printable(title))}</title>
<style>${STYLE}</style>
</head>
<body>
<life-viewer autoplay>
${escapeMarkup(writePattern(pattern, isSmall ? 'rle' : 'mc', { embedRule: true }))}</life-viewer>
<script>${script.replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>
</body>
</html>
`;
}
