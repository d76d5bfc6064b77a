// Boards as the user types them, and as the status line names them.
import { LifeError } from '../../core/util/errors.ts';
import { type Board, checkBoard, describeBoard, EDGES, isFiniteBoard } from '../../core/pattern/board.ts';
import { parseSuffix, printSuffix } from '../../core/pattern/suffix.ts';
import { quote } from '../../core/util/text.ts';

const SIDE = String.raw`(\d+|inf(?:inite|inity)?|∞)`;
const SIZE_AND_EDGES = new RegExp(String.raw`^${SIDE}(?:\s*[x×, ]\s*${SIDE})?(?:\s+(\D+))?$`);

/** Reads `40x30`, `infinite x 20 torus`, `:K30*,20` or `unbounded`. Unless edges are named, the present ones stay. */
export function parseBoard(text: string, present: Board | null): Board | null {
  if (/^(unbounded|none)$/i.test(text)) return null;
  if (/^(:|[a-z]\d)/i.test(text)) return parseSuffix(text.replace(/^:?/, ':'));
  const [, across, down = across, word] = SIZE_AND_EDGES.exec(text.toLowerCase()) ?? [];
  if (!across) {
    throw new LifeError(
      `${quote(text)} is not a board; write 40x30, 40x30 torus, infinite x 20, :K30*,20 or unbounded`,
    );
  }
  const edges = word
    ? EDGES.find((name) => name.startsWith(word.replaceAll(' ', '-')))
    : (present?.edges ?? 'plane');
  if (!edges) throw new LifeError(`edges are ${EDGES.join(', ')}, not ${quote(word)}`);
  // As in Golly, 0 is infinite too.
  const [width, height] = [across, down].map((side) => Number(side) || Infinity);
  if (width === Infinity && height === Infinity) return null;
  const board = { width, height, edges };
  checkBoard(board);
  return board;
}

/** Text that `parseBoard` reads as this board. */
export function spellBoard(board: Board): string {
  return board.shift || board.seam === 'vertical' ? printSuffix(board) : describeBoard(board);
}

/** The kind of board, without its size. */
export function kindOfBoard(board: Board): string {
  if (!isFiniteBoard(board)) return board.edges === 'torus' ? 'tube' : 'strip';
  return board.shift ? `shifted ${board.edges}` : board.edges;
}
