import { bitLength } from '../util/bits.ts';
import { LifeError } from '../util/errors.ts';
import { type Limit, pastLimit } from '../util/limits.ts';
import { type Board, boardBox } from '../pattern/board.ts';
import { type Box, centredBox } from '../cells/geometry.ts';
import { isVast, partAround } from '../render/framing.ts';
import type { Viewport } from '../render/raster.ts';
import { groupDigits, shortCount } from '../util/text.ts';

/** Where cells fall in a picture. Each pixel of the viewport is drawn as a square, `scale` pixels a side. */
export interface Layout {
  readonly viewport: Viewport;
  readonly scale: number;
  /** Grid lines take the first row and column of each square, and one more of each closes the picture. */
  readonly hasGrid: boolean;
  readonly width: number;
  readonly height: number;
}

/** How large a format's pictures may be. */
export interface SizeLimits {
  /** More cells a side than this are zoomed out, unless a cell size is asked for. */
  readonly defaultSide: number;
  readonly side: Limit;
}

export interface LayoutOptions {
  readonly cellSize?: number | undefined;
  readonly grid?: boolean | undefined;
  readonly onWarning?: ((message: string) => void) | undefined;
}

const PREFERRED_SIDE = 800;
const LARGEST_DEFAULT_CELL = 24;
const ZOOMED_OUT_SIDE = 1024;
const SMALLEST_GRIDDED_CELL = 4;
const LEAST_MARGIN = 2n;
const EMPTY_VIEW = centredBox(16n, 16n);

/** The cells that a picture shows: the whole board or, on the plane and on a vast board, `live` with a margin. */
export function boxToShow(board: Board | null, live: Box | null): Box {
  const wanted = live ? withMargin(live) : EMPTY_VIEW;
  if (!board) return wanted;
  return isVast(board) ? partAround(board, wanted) : boardBox(board);
}

function withMargin(live: Box): Box {
  const { x, y, width, height } = live;
  const margin = LEAST_MARGIN + longerSide(live) / 40n;
  return { x: x - margin, y: y - margin, width: width + 2n * margin, height: height + 2n * margin };
}

export function layOut(
  box: Box,
  limits: SizeLimits,
  { cellSize, grid = false, onWarning }: LayoutOptions,
): Layout {
  if (cellSize !== undefined && !(Number.isInteger(cellSize) && cellSize >= 1)) {
    throw new LifeError(`a cell's size is a positive whole number of pixels, not ${cellSize}`);
  }
  const cells = Number(longerSide(box));
  const isZoomedOut = cells > (cellSize === undefined ? limits.defaultSide : limits.side.most);
  const viewport = isZoomedOut ? zoomedOut(box) : viewportOver(box, 0);
  const scale = isZoomedOut ? 1 : (cellSize ?? defaultCellSize(cells));
  const hasGrid = grid && scale >= SMALLEST_GRIDDED_CELL;
  const [width, height] = [viewport.width, viewport.height].map(
    (squares) => squares * scale + Number(hasGrid),
  );

  if (Math.max(width, height) > limits.side.most) {
    const size = `${groupDigits(width)} by ${groupDigits(height)}`;
    throw pastLimit(`with cells of ${groupDigits(scale)} pixels the picture is ${size}, which`, limits.side);
  }
  if (isZoomedOut) {
    const side = shortCount(1n << BigInt(viewport.zoom));
    onWarning?.(`the picture is zoomed out: each pixel shows ${side} by ${side} cells`);
  }
  if (grid && !hasGrid)
    onWarning?.(`the grid is left out: it needs cells of ${SMALLEST_GRIDDED_CELL} pixels or more`);
  return { viewport, scale, hasGrid, width, height };
}

function defaultCellSize(cells: number): number {
  return Math.max(1, Math.min(LARGEST_DEFAULT_CELL, Math.round(PREFERRED_SIDE / cells)));
}

function zoomedOut(box: Box): Viewport {
  for (let zoom = Math.max(1, bitLength(longerSide(box) / BigInt(ZOOMED_OUT_SIDE)) - 1); ; zoom++) {
    const viewport = viewportOver(box, zoom);
    if (Math.max(viewport.width, viewport.height) <= ZOOMED_OUT_SIDE) return viewport;
  }
}

function viewportOver({ x, y, width, height }: Box, zoom: number): Viewport {
  const [left, top, right, bottom] = [x, y, x + width - 1n, y + height - 1n].map(
    (cell) => cell >> BigInt(zoom),
  );
  return { left, top, width: Number(right - left) + 1, height: Number(bottom - top) + 1, zoom };
}

function longerSide({ width, height }: Box): bigint {
  return width > height ? width : height;
}
