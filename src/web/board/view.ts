// Where the board looks, and the commands that move it. Sizes and places are in CSS pixels.
import { computed, effect, signal } from '@preact/signals';
import { boardBox } from '../../core/pattern/board.ts';
import { type Box, centredBox, ORIGIN, type Point } from '../../core/cells/geometry.ts';
import * as cameras from '../../core/playback/camera.ts';
import type { Camera, Pixel, Size } from '../../core/playback/camera.ts';
import { isVast, partAround } from '../../core/render/framing.ts';
import { boxOfViewport } from '../../core/render/raster.ts';
import { parseRule } from '../../core/rules/parse.ts';
import { rule } from '../derived.ts';
import { lookAt, services, state } from '../session.ts';
import { theme } from '../theme.ts';
import { extentOf, flatten, type Lattice, latticeOf, SQUARE, unflatten } from './lattice.ts';
import { readPalette } from './palette.ts';
import { cellUnder, sceneOf } from './scene.ts';

/** Cells 16 pixels wide: easy to hit, with room for a gun. */
const DRAWING_ZOOM = -4;

export const lattice = computed(() => latticeOf(rule.value));
export const palette = computed(() => theme.value && readPalette(rule.value));

/** The camera as it was last set, and the lattice that it then looked at. */
const aimed = signal<[Camera, Lattice]>([{ ...ORIGIN, zoom: DRAWING_ZOOM }, SQUARE]);
/** It looks at the flat plane. When the lattice changes, the same cell stays in the middle. */
export const camera = computed((): Camera => {
  const [set, then] = aimed.value;
  return then === lattice.value ? set : { ...set, ...flatten(lattice.value, unflatten(then, set)) };
});
export const size = signal<Size>({ width: 0, height: 0 });
export const ratio = signal(devicePixelRatio);
export const scene = computed(() => sceneOf(camera.value, size.value, lattice.value, ratio.value));
/** Whether the view keeps the live cells in sight. Moving it by hand ends that. */
export const isFollowing = signal(false);
/** Whether the primary button, or one finger, pans in place of using the tool. */
export const isPanning = signal(false);
/** The cell under the pointer or the keyboard cursor, while there is one. */
export const pointedCell = signal<Point | undefined>(undefined);

/** Pixels to cells, such as `16:1` up close and `1:2^20` far out. */
export const scaleText = computed(() => {
  const { zoom } = camera.value;
  return zoom <= 0 ? `${2 ** -zoom}:1` : `1:${zoom <= 12 ? 2 ** zoom : `2^${zoom}`}`;
});

export function aim(moved: Camera, at = lattice.peek()): void {
  aimed.value = [moved, at];
}

export function cellAt(pixel: Pixel): Point {
  return cellUnder(scene.peek(), pixel);
}

function middle(): Pixel {
  const { width, height } = size.peek();
  return { x: width / 2, y: height / 2 };
}

/** Where a paste or a stamp first appears. */
export function focusCell(): Point {
  return pointedCell.peek() ?? cellAt(middle());
}

/** On a hexagonal lattice, two of its corners are off the screen. */
export function visibleBox(): Box {
  return boxOfViewport(scene.peek().viewport);
}

/** Moves the view right and down. */
export function panBy(right: number, down: number): void {
  moveByHand(cameras.pan(camera.peek(), Math.round(right), Math.round(down)));
}

/** Positive is closer. What lies under `fixed` stays there. */
export function zoomBy(doublings: number, fixed = middle()): void {
  moveByHand(cameras.zoomAbout(camera.peek(), size.peek(), fixed, camera.peek().zoom - doublings));
}

/** Zooms out until there is room for a box of this size. Returns whether it had to. */
export function makeRoomFor(box: Box): boolean {
  const doublings = cameras.fit(extentOf(lattice.peek(), box), size.peek()).zoom - camera.peek().zoom;
  if (doublings <= 0) return false;
  zoomBy(-doublings);
  pointedCell.value = undefined;
  return true;
}

/** Shows the board, or the live cells where it is vast, once the changes asked for so far are made. */
export async function fit(): Promise<void> {
  const { board, box, rule } = await services.editor.state();
  const { width, height } = size.peek();
  const coming = latticeOf(parseRule(rule));
  const live = box ?? centredBox(2n, 2n);
  const isBoard = board && !isVast(board);
  const extent = extentOf(coming, isBoard ? boardBox(board) : board ? partAround(board, live) : live);
  aim(
    isBoard
      ? cameras.fit(extent, { width: width - 12, height: height - 12 }, DRAWING_ZOOM - 1)
      : cameras.fit(extent, cameras.withMargin({ width, height }), DRAWING_ZOOM),
    coming,
  );
}

export function bringIntoView(box: Box): void {
  moveByHand(cameras.fit(extentOf(lattice.peek(), box), cameras.withMargin(size.peek()), DRAWING_ZOOM));
}

function moveByHand(moved: Camera): void {
  isFollowing.value = false;
  aim(moved);
}

effect(() => {
  const box = state.value?.box;
  if (!box || !isFollowing.value) return;
  const followed = cameras.follow(camera.peek(), size.value, extentOf(lattice.value, box));
  if (followed !== camera.peek()) aim(followed);
});

effect(() => {
  if (size.value.width > 0) lookAt(scene.value.viewport);
});
