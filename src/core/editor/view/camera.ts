import { bitLength } from '../../util/bits.ts';
import type { Box, Point } from '../../cells/geometry.ts';
import { MAX_LEVEL } from '../../cells/quadtree.ts';
import type { Viewport } from '../../render/raster.ts';

/** Where a screen looks. It is plain data, so it can be sent to a worker. */
export interface Camera {
  /** The middle of the screen, in 256ths of a cell, so that a magnified view moves by single pixels. */
  readonly x: bigint;
  readonly y: bigint;
  /** A pixel is 2^zoom cells a side. Below 0, a cell is several pixels. */
  readonly zoom: number;
}

/** A size in pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A position in pixels, from the screen's top-left corner. */
export interface Pixel {
  readonly x: number;
  readonly y: number;
}

/** What to ask a universe for, and how to lay the answer on the screen. */
export interface Projection {
  readonly viewport: Viewport;
  /** Screen pixels along the side of a viewport pixel. */
  readonly magnification: number;
  /** How many screen pixels of the viewport's first column and row lie off the screen. */
  readonly hidden: Pixel;
}

const FRACTION_BITS = 8n;
const CLOSEST_ZOOM = -6;
const FURTHEST_ZOOM = MAX_LEVEL;

/** So many pixels, to the nearest half, in the camera's units. */
function span(pixels: number, zoom: number): bigint {
  return BigInt(Math.round(2 * pixels)) << (BigInt(zoom - 1) + FRACTION_BITS);
}

function cornerOf({ x, y, zoom }: Camera, { width, height }: Size): Point {
  return { x: x - span(width / 2, zoom), y: y - span(height / 2, zoom) };
}

export function centredOn(box: Box, zoom: number): Camera {
  const middle = (start: bigint, length: bigint): bigint => (2n * start + length) << (FRACTION_BITS - 1n);
  return { x: middle(box.x, box.width), y: middle(box.y, box.height), zoom };
}

/** Moves the view right and down by so many pixels. */
export function pan({ x, y, zoom }: Camera, right: number, down: number): Camera {
  return { x: x + span(right, zoom), y: y + span(down, zoom), zoom };
}

/** Changes the zoom, while what lies under `fixed` stays there. */
export function zoomAbout(camera: Camera, size: Size, fixed: Pixel, zoom: number): Camera {
  const [right, down] = [fixed.x - size.width / 2, fixed.y - size.height / 2];
  const allowed = Math.max(CLOSEST_ZOOM, Math.min(FURTHEST_ZOOM, zoom));
  return pan({ ...pan(camera, right, down), zoom: allowed }, -right, -down);
}

/** The closest view of the whole box, but no closer than `closestZoom`. */
export function fit(box: Box, size: Size, closestZoom = CLOSEST_ZOOM): Camera {
  const zoomFor = (cells: bigint, pixels: number): number => {
    const smallestPixel = ((cells << FRACTION_BITS) - 1n) / BigInt(Math.max(1, Math.floor(pixels))) + 1n;
    return bitLength(smallestPixel - 1n) - Number(FRACTION_BITS);
  };
  return centredOn(
    box,
    Math.max(closestZoom, zoomFor(box.width, size.width), zoomFor(box.height, size.height)),
  );
}

/** Where the top-left corner of a cell is. Far off the screen the answer is rough, or infinite. */
export function pixelOf(camera: Camera, size: Size, cell: Point): Pixel {
  const corner = cornerOf(camera, size);
  const pixels = (position: bigint, from: bigint): number =>
    Number(((position << FRACTION_BITS) - from) >> (BigInt(camera.zoom) + FRACTION_BITS));
  return { x: pixels(cell.x, corner.x), y: pixels(cell.y, corner.y) };
}

/** The cell at the top-left corner of a pixel. */
export function cellAt(camera: Camera, size: Size, pixel: Pixel): Point {
  const corner = cornerOf(camera, size);
  const pixelBits = BigInt(camera.zoom) + FRACTION_BITS;
  const cell = (from: bigint, pixels: number): bigint =>
    (((from >> pixelBits) + BigInt(Math.floor(pixels))) << pixelBits) >> FRACTION_BITS;
  return { x: cell(corner.x, pixel.x), y: cell(corner.y, pixel.y) };
}

export function shows(camera: Camera, size: Size, box: Box): boolean {
  const first = pixelOf(camera, size, box);
  const last = pixelOf(camera, size, { x: box.x + box.width - 1n, y: box.y + box.height - 1n });
  const lastSide = 2 ** Math.max(0, -camera.zoom);
  return first.x >= 0 && first.y >= 0 && last.x + lastSide <= size.width && last.y + lastSide <= size.height;
}

/** The size that a pattern may fill and still have room to move. */
export function withMargin({ width, height }: Size): Size {
  return { width: width * 0.8, height: height * 0.8 };
}

/**
 * Holds still while the box is in view, so that its motion can be seen. Otherwise it centres the box,
 * zooming out if it must. A box too large for `furthestZoom` is not followed.
 */
export function follow(camera: Camera, size: Size, box: Box, furthestZoom = FURTHEST_ZOOM): Camera {
  if (shows(camera, size, box)) return camera;
  const moved = fit(box, withMargin(size), camera.zoom);
  return moved.zoom <= furthestZoom ? moved : camera;
}

/** Moves as little as it can to show nothing outside `bounds`. Bounds smaller than the screen are centred. */
export function confine(camera: Camera, size: Size, bounds: Box): Camera {
  const middle = centredOn(bounds, camera.zoom);
  const along = (axis: 'x' | 'y', side: 'width' | 'height'): bigint => {
    const slack = (bounds[side] << (FRACTION_BITS - 1n)) - span(size[side] / 2, camera.zoom);
    if (slack <= 0n) return middle[axis];
    const [least, most] = [middle[axis] - slack, middle[axis] + slack];
    return camera[axis] < least ? least : camera[axis] > most ? most : camera[axis];
  };
  return { x: along('x', 'width'), y: along('y', 'height'), zoom: camera.zoom };
}

/** The nearest camera that puts the corner of cell `anchor` on a corner of the screen's tiles. */
export function snap(camera: Camera, size: Size, anchor: Point, tile: Size): Camera {
  const corner = cornerOf(camera, size);
  const shift = (axis: 'x' | 'y', pixels: number): bigint => {
    const step = span(pixels, camera.zoom);
    const past = (((corner[axis] - (anchor[axis] << FRACTION_BITS)) % step) + step) % step;
    return 2n * past < step ? -past : step - past;
  };
  return { x: camera.x + shift('x', tile.width), y: camera.y + shift('y', tile.height), zoom: camera.zoom };
}

/** `detail` is the zoom of the viewport, for a screen that wants coarser pixels than its own. */
export function project(camera: Camera, size: Size, detail = Math.max(0, camera.zoom)): Projection {
  const corner = cornerOf(camera, size);
  const magnification = 2 ** (detail - camera.zoom);
  const along = (position: bigint, pixels: number): [first: bigint, hidden: number, count: number] => {
    const first = position >> (BigInt(detail) + FRACTION_BITS);
    const hidden = Number(
      (position >> (BigInt(camera.zoom) + FRACTION_BITS)) - first * BigInt(magnification),
    );
    return [first, hidden, Math.ceil((hidden + pixels) / magnification)];
  };
  const [left, x, width] = along(corner.x, size.width);
  const [top, y, height] = along(corner.y, size.height);
  return { viewport: { left, top, width, height, zoom: detail }, magnification, hidden: { x, y } };
}
