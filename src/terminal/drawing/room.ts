import { type Board, boardBox } from '../../core/pattern/board.ts';
import { type Box, centredBox, ORIGIN } from '../../core/cells/geometry.ts';
import * as cameras from '../../core/playback/camera.ts';
import type { Camera, Size } from '../../core/playback/camera.ts';
import { isVast, partAround } from '../../core/render/framing.ts';
import type { Alphabet } from './looks.ts';

/** What an empty plane is framed by. */
const NOTHING = centredBox(1n, 1n);

/** So many characters of an alphabet, to show a board or the plane in. It finds the cameras that suit them. */
export class Room {
  columns = 0;
  rows = 0;
  board: Board | null;
  private readonly alphabet: Alphabet;

  constructor(board: Board | null, alphabet: Alphabet) {
    this.board = board;
    this.alphabet = alphabet;
  }

  /** In camera pixels, less a border of so many characters. */
  size(border = 0): Size {
    const { width, height } = this.alphabet.character;
    return {
      width: Math.max(1, this.columns - 2 * border) * width,
      height: Math.max(1, this.rows - 2 * border) * height,
    };
  }

  /** The whole board or, on the plane and on a vast board, the live cells. */
  overview(live: Box | null): Camera {
    const { board } = this;
    if (board && !isVast(board)) return this.fitBoard(boardBox(board));
    const cells = this.fitCells(live);
    if (!board) return cells;
    const { zoom } = this.fitBoard(partAround(board, live ?? NOTHING));
    return this.confined({ ...cells, zoom: Math.max(zoom, cells.zoom) });
  }

  fitCells(live: Box | null): Camera {
    return cameras.fit(live ?? NOTHING, cameras.withMargin(this.size()), this.alphabet.closestZoom);
  }

  fitBoard(board: Box): Camera {
    const close = cameras.fit(board, this.size(1), this.alphabet.closestZoom);
    // Zoomed out, the board's corners fall anywhere within a character, which can take one more.
    return close.zoom <= 0 ? close : cameras.fit(board, this.size(2), close.zoom);
  }

  /** Shows no more than it must beyond the board's edge. */
  confined(camera: Camera): Camera {
    return this.board ? cameras.confine(camera, this.size(1), boardBox(this.board)) : camera;
  }

  /** Keeps the middle of the room over the board. */
  overBoard(camera: Camera): Camera {
    return this.board ? cameras.confine(camera, { width: 0, height: 0 }, boardBox(this.board)) : camera;
  }

  /** The camera as drawn: the board starts on the corner of a character, so that its edge lies hard against it. */
  snapped(camera: Camera): Camera {
    const { x, y } = this.board ? boardBox(this.board) : ORIGIN;
    const detail = BigInt(this.alphabet.detailAt(camera.zoom));
    const anchor = { x: (x >> detail) << detail, y: (y >> detail) << detail };
    return cameras.snap(camera, this.size(), anchor, this.alphabet.character);
  }
}
