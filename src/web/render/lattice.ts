// Where cells lie on the flat plane that the camera looks at. On a hexagonal lattice each row starts half a cell
// further left than the row above, so a cell touches all of its square neighbours but NE and SW:
//
//      NW   N   NE
//    W    ·   E
//  SW   S   SE
//
// A box of cells is then a parallelogram, and so is each cell's share of it. Up close, that share is drawn as the
// hexagon with the same middle.
import type { Box, Point } from '../../core/cells/geometry.ts';
import type { Pixel } from '../../core/editor/view/camera.ts';
import type { Rule } from '../../core/rules/rule.ts';

/** Lengths are in rows, and are whole sixteenths. */
export interface Lattice {
  readonly isHexagonal: boolean;
  readonly cellWidth: number;
  /** How much further left each row starts. */
  readonly slip: number;
}

export const SQUARE: Lattice = { isHexagonal: false, cellWidth: 1, slip: 0 };
/** A regular hexagon is 1.155 rows wide. These are within 3% of that, and lie on whole pixels. */
export const HEXAGONAL: Lattice = { isHexagonal: true, cellWidth: 9 / 8, slip: 9 / 16 };

export function latticeOf({ lattice }: Pick<Rule, 'lattice'>): Lattice {
  return lattice === 'hexagonal' ? HEXAGONAL : SQUARE;
}

/** From columns and rows to the flat plane, in any unit, rounded down. */
export function flatten({ cellWidth, slip }: Lattice, { x, y }: Point): Point {
  return { x: (x * sixteenths(cellWidth) - y * sixteenths(slip)) >> 4n, y };
}

export function unflatten({ cellWidth, slip }: Lattice, { x, y }: Point): Point {
  const [along, width] = [16n * x + y * sixteenths(slip), sixteenths(cellWidth)];
  return { x: (along < 0n ? along - width + 1n : along) / width, y };
}

/** As `flatten`, for a short way in plain numbers. */
export function offsetOf({ cellWidth, slip }: Lattice, columns: number, rows: number): Pixel {
  return { x: columns * cellWidth - rows * slip, y: rows };
}

/** The part of the flat plane that a box of cells covers. */
export function extentOf(lattice: Lattice, box: Box): Box {
  if (!lattice.isHexagonal) return box;
  const left = flatten(lattice, { x: box.x, y: box.y + box.height }).x;
  const right = flatten(lattice, { x: box.x + box.width, y: box.y }).x + 1n;
  return { ...box, x: left, width: right - left };
}

/** In columns and rows from a hexagon's middle, clockwise from the top. */
export const HEXAGON_CORNERS = [
  [-1 / 3, -2 / 3],
  [1 / 3, -1 / 3],
  [2 / 3, 1 / 3],
  [1 / 3, 2 / 3],
  [-1 / 3, 1 / 3],
  [-2 / 3, -1 / 3],
] as const;

/** In cells, so many rows above or below a hexagon's middle. Past its tip, it is negative. */
export function hexagonWidthAt(rows: number): number {
  return Math.min(1, 2 - 3 * Math.abs(rows));
}

/**
 * The step from a cell to the hexagon that holds a place, which is up to half a column and half a row from the
 * cell's middle. Only the parallelogram's two sharp corners belong to its neighbours.
 */
export function stepToHexagon(columns: number, rows: number): [columns: number, rows: number] {
  const [across, down] = [2 * columns - rows, 2 * rows - columns];
  if (Math.max(Math.abs(across), Math.abs(down)) <= 1) return [0, 0];
  return Math.abs(across) > Math.abs(down) ? [Math.sign(across), 0] : [0, Math.sign(down)];
}

/** The same, for a shader. */
export const STEP_TO_HEXAGON_GLSL = `
vec2 stepToHexagon(vec2 place) {
  vec2 toward = 2.0 * place - place.yx;
  vec2 reach = abs(toward);
  if (max(reach.x, reach.y) <= 1.0) return vec2(0.0);
  return reach.x > reach.y ? vec2(sign(toward.x), 0.0) : vec2(0.0, sign(toward.y));
}`;

function sixteenths(length: number): bigint {
  return BigInt(16 * length);
}
