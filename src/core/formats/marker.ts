import type { Board } from '../pattern/board.ts';
import { quote } from '../util/text.ts';
import type { ReadContext } from './read-context.ts';
import type { Lines } from './lines.ts';

// Golly has no dead border, so such a board is written as a plane with this comment, which Golly ignores.
// Users' comments are written with a space after `#C`, so none can pass for it.
const TAG = '#CZIVOT';
const VERSION = 1;
const DEAD_BORDER = `${TAG} Version=${VERSION} Edges=dead-border`;

export function markerLines(board: Board | null): string[] {
  return board?.edges === 'dead-border' ? [`${DEAD_BORDER}\n`] : [];
}

/** Takes the marker or a tagged note: a trimmed `#` line that means nothing else to its format. */
export function readMarkerOrNote(line: string, lines: Lines, context: ReadContext): void {
  if (!line.startsWith(TAG)) context.notes.addTagged(line);
  else if (line.split(/\s+/).join(' ') === DEAD_BORDER) context.hasDeadBorder = true;
  else {
    const isLater = Number(/\bVersion=(\d+)/.exec(line)?.[1]) > VERSION;
    const fault = isLater ? 'was written by a later version of Život' : 'is damaged';
    throw lines.error(`the marker ${quote(line)} ${fault}`);
  }
}
