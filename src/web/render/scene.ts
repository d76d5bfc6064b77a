// Between cells and the screen, on either lattice.
import { type Box, boxBetween, inset, intersection, type Point } from '../../core/cells/geometry.ts';
import { type Camera, type Pixel, project, type Size } from '../../core/editor/view/camera.ts';
import { boxOfViewport, type Viewport } from '../../core/render/raster.ts';
import { flatten, HEXAGON_CORNERS, type Lattice, offsetOf, stepToHexagon, unflatten } from './lattice.ts';
import type { Placement } from './painter.ts';

/** A camera's view of a lattice. */
interface Sight {
  readonly lattice: Lattice;
  readonly zoom: number;
  /** The screen's top-left pixel, in CSS pixels from the origin of the flat plane. */
  readonly corner: Point;
  /** Further out, a hexagon is too small to tell from its parallelogram. */
  readonly showsHexagons: boolean;
}

export interface Scene extends Sight {
  /** In CSS pixels. */
  readonly size: Size;
  /** Canvas pixels to a CSS pixel. */
  readonly ratio: number;
  /** It holds every cell in sight. */
  readonly viewport: Viewport;
}

/** In CSS pixels. */
export const LEAST_HEXAGON_ROW = 4;
/** Canvases lose their precision far off the screen, where a thing only has to stay out of sight. */
const FAR_PIXELS = 1e6;

export function sceneOf(camera: Camera, size: Size, lattice: Lattice, ratio = 1): Scene {
  const { zoom } = camera;
  const { left, top } = project(camera, size, zoom).viewport;
  const showsHexagons = lattice.isHexagonal && 2 ** -zoom >= LEAST_HEXAGON_ROW;
  const sight = { lattice, zoom, corner: { x: left, y: top }, showsHexagons };
  const seen = inset(
    boxBetween(dotAt(sight, { x: 0, y: 0 }), dotAt(sight, { x: size.width - 1, y: size.height - 1 })),
    lattice.isHexagonal ? -1n : 0n,
  );
  const [width, height] = [Number(seen.width), Number(seen.height)];
  const viewport = { left: seen.x, top: seen.y, width, height, zoom: Math.max(0, zoom) };
  return { ...sight, size, ratio, viewport };
}

/** Setting a canvas's size wipes it, even where the size is the same. */
export function fitCanvas(canvas: HTMLCanvasElement, { size: { width, height }, ratio }: Scene): void {
  const wanted = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
  if (canvas.width !== wanted.width || canvas.height !== wanted.height) Object.assign(canvas, wanted);
}

/** The cell under a CSS pixel, or the first of them. */
export function cellUnder(scene: Scene, pixel: Pixel): Point {
  const [{ x, y }, bits] = [dotAt(scene, pixel), BigInt(scene.viewport.zoom)];
  return { x: x << bits, y: y << bits };
}

/** The viewport's pixel under the middle of a CSS pixel. */
function dotAt({ lattice, zoom, corner, showsHexagons }: Sight, pixel: Pixel): Point {
  const in256ths = (axis: 'x' | 'y'): bigint =>
    (2n * (corner[axis] + BigInt(Math.floor(pixel[axis]))) + 1n) << BigInt(7 + Math.min(0, zoom));
  const { x, y } = unflatten(lattice, { x: in256ths('x'), y: in256ths('y') });
  const fromMiddle = (position: bigint): number => Number(position & 255n) / 256 - 0.5;
  const [right, down] = showsHexagons ? stepToHexagon(fromMiddle(x), fromMiddle(y)) : [0, 0];
  return { x: (x >> 8n) + BigInt(right), y: (y >> 8n) + BigInt(down) };
}

/** The height of a row of cells, in canvas pixels. */
export function rowHeightOf({ zoom, ratio }: Scene): number {
  return 2 ** -zoom * ratio;
}

/** The place on the canvas that is so many columns and rows past the top-left corner of a cell. */
export function positionOf(scene: Scene, cell: Point, columns = 0, rows = 0): Pixel {
  const flat = flatten(scene.lattice, { x: cell.x << 4n, y: cell.y << 4n });
  const offset = offsetOf(scene.lattice, columns, rows);
  const along = (axis: 'x' | 'y'): number => {
    const pixels = Number((flat[axis] >> BigInt(scene.zoom)) - (scene.corner[axis] << 4n)) / 16;
    const near = Math.max(-FAR_PIXELS, Math.min(FAR_PIXELS, pixels));
    return near * scene.ratio + offset[axis] * rowHeightOf(scene);
  };
  return { x: along('x'), y: along('y') };
}

/** Where a bitmap belongs, though it may have been made for another scene. */
export function placementOf(scene: Scene, viewport: Viewport): Placement {
  return {
    ...positionOf(scene, boxOfViewport(viewport)),
    rowHeight: Math.min(FAR_PIXELS, 2 ** (viewport.zoom - scene.zoom)) * scene.ratio,
    lattice: scene.lattice,
    showsHexagons: scene.showsHexagons && viewport.zoom === 0,
  };
}

/** The part of a box that is in sight or nearly so, widened to whole pixels of the viewport. */
export function partInSight({ viewport }: Scene, box: Box): Box | null {
  const dot = 1n << BigInt(viewport.zoom);
  const [first, last] = [box, { x: box.x + box.width - 1n, y: box.y + box.height - 1n }];
  const widened = boxBetween(
    { x: first.x & -dot, y: first.y & -dot },
    { x: last.x | (dot - 1n), y: last.y | (dot - 1n) },
  );
  return intersection(widened, inset(boxOfViewport(viewport), -8n * dot));
}

/** Clockwise from the top left, on the canvas. */
export function cornersOf(scene: Scene, { x, y, width, height }: Box): Pixel[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ].map((corner) => positionOf(scene, corner));
}

/** The polygon around a box's cells on the canvas, clockwise. It is cut off a little past the screen. */
export function outlineOf(scene: Scene, box: Box): Pixel[] {
  const part = partInSight(scene, box);
  if (!part) return [];
  if (!scene.showsHexagons) return cornersOf(scene, part);
  const [width, height] = [Number(part.width), Number(part.height)];
  const side = (length: number, corners: number[], cellAt: (index: number) => number[]): Pixel[] =>
    Array.from({ length }, (_, index) => cellAt(index)).flatMap(([column, row]) =>
      corners
        .map((corner) => HEXAGON_CORNERS[corner])
        .map(([right, down]) => positionOf(scene, part, column + 0.5 + right, row + 0.5 + down)),
    );
  return [
    ...side(width, [0, 1], (index) => [index, 0]),
    ...side(height, [2, 3], (index) => [width - 1, index]),
    ...side(width, [3, 4], (index) => [width - 1 - index, height - 1]),
    ...side(height, [5, 0], (index) => [0, height - 1 - index]),
  ];
}
