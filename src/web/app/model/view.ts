import { computed, effect, type ReadonlySignal, signal } from '@preact/signals-core';
import { type Box, boxBetween, centredBox, ORIGIN, type Point } from '../../../core/cells/geometry.ts';
import * as cameras from '../../../core/editor/view/camera.ts';
import type { Camera, Pixel, Size } from '../../../core/editor/view/camera.ts';
import { type Shown, View } from '../../../core/editor/view/view.ts';
import type { Rule } from '../../../core/rules/rule.ts';
import type { Script } from '../../../core/playback/script.ts';
import { boxOfViewport } from '../../../core/render/raster.ts';
import {
  extentOf,
  flatten,
  type Lattice,
  latticeOf,
  offsetOf,
  SQUARE,
  unflatten,
} from '../../render/lattice.ts';
import { cellUnder, positionOf, sceneOf } from '../../render/scene.ts';
import type { Frames } from '../../session/frames.ts';

/** Cells 16 pixels wide: easy to hit, with room for a gun. */
const DRAWING_ZOOM = -4;
/** Around a board that is fitted. */
const BORDER = 6;
/** As in board-bars.css: the width below which bars lie at the foot, and about what the stamp's then covers. */
const [NARROW, TOUCH_BAR] = [600, 110];

type ViewedFrames = Pick<Frames, 'lookAt'> & {
  readonly rule: ReadonlySignal<Pick<Rule, 'lattice'>>;
  readonly state: ReadonlySignal<Shown | undefined>;
};

/** Sizes and positions are in CSS pixels. Its getters read signals. */
export class PageView extends View {
  readonly hostSize = signal<Size>({ width: 0, height: 0 });
  readonly ratio = signal(devicePixelRatio);
  /** Whether the primary button, or one finger, pans in place of using the tool. */
  readonly isPanning = signal(false);
  readonly scene = computed(() => sceneOf(this.camera, this.hostSize.value, this.lattice, this.ratio.value));
  /** The camera looks at the flat plane that the lattice is laid out on. */
  readonly aim = signal<{ camera: Camera; lattice: Lattice }>({
    camera: { ...ORIGIN, zoom: DRAWING_ZOOM },
    lattice: SQUARE,
  });

  protected readonly emptyBox = centredBox(2n, 2n);
  protected readonly closestFit = DRAWING_ZOOM;
  private readonly followLimit = signal<number | undefined>(undefined);
  private readonly frames: ViewedFrames;

  constructor(frames: ViewedFrames) {
    super();
    this.frames = frames;
    frames.state.subscribe((state) => {
      if (state) this.update(state);
      this.follow();
    });
    for (const cause of [this.hostSize, this.followLimit]) cause.subscribe(() => this.follow());
    effect(() => {
      if (this.hostSize.value.width > 0)
        frames.lookAt(this.scene.value.viewport, this.followsUpTo !== undefined);
    });
  }

  get camera(): Camera {
    return this.aim.value.camera;
  }

  set camera(camera: Camera) {
    if (camera !== this.camera) this.aim.value = { camera, lattice: this.lattice };
  }

  get lattice(): Lattice {
    return this.aim.value.lattice;
  }

  get followsUpTo(): number | undefined {
    return this.followLimit.value;
  }

  set followsUpTo(zoom: number | undefined) {
    this.followLimit.value = zoom;
  }

  get detail(): number {
    return Math.max(0, this.camera.zoom);
  }

  get middle(): Pixel {
    const { width, height } = this.size();
    return { x: width / 2, y: height / 2 };
  }

  /** The middle of what a finger's bar leaves free. It lies at the foot of a narrow board, and else at the top. */
  middleBesideBar(isTouch: boolean): Pixel {
    const { x, y } = this.middle;
    return isTouch ? { x, y: y + (this.size().width < NARROW ? -TOUCH_BAR : TOUCH_BAR) / 2 } : { x, y };
  }

  /** On a hexagonal lattice, two of its corners are off the screen. */
  get visible(): Box {
    return boxOfViewport(this.scene.value.viewport);
  }

  /** When the lattice changes, the same cell stays in the middle. */
  override update(shown: Shown): void {
    super.update(shown);
    const [{ camera, lattice: before }, lattice] = [this.aim.value, latticeOf(this.frames.rule.peek())];
    if (lattice !== before)
      this.aim.value = { camera: { ...camera, ...flatten(lattice, unflatten(before, camera)) }, lattice };
  }

  resize(size: Size): void {
    [this.hostSize.value, this.ratio.value] = [size, devicePixelRatio];
  }

  /** Fits the pattern, and then looks where its script says. */
  start(script: Script | null): void {
    this.followsUpTo = undefined;
    this.fit();
    if (!script) return;
    const { zoom, offset, box, follows } = script;
    if (follows) return void (this.followsUpTo = Infinity);
    // Cells are a power of two wide. Mostly that is rounded down, so that all shows that the author meant to.
    const fitted =
      zoom === undefined
        ? this.camera
        : cameras.zoomAbout(this.camera, this.size(), this.middle, -Math.floor(Math.log2(zoom) + 1 / 4));
    if (!offset || !box) return this.moveTo(fitted);
    const { x, y } = offsetOf(this.lattice, offset.x, offset.y);
    const centred = cameras.centredOn(this.extentOf(box), fitted.zoom);
    this.moveTo(cameras.pan(centred, x * 2 ** -fitted.zoom, y * 2 ** -fitted.zoom));
  }

  cellAt(pixel: Pixel): Point {
    return cellUnder(this.scene.value, pixel);
  }

  middleOf(cell: Point): Pixel {
    return positionOf({ ...this.scene.value, ratio: 1 }, cell, 0.5, 0.5);
  }

  shows(cell: Point): boolean {
    const [{ x, y }, { width, height }] = [this.middleOf(cell), this.size()];
    return x >= 0 && y >= 0 && x <= width && y <= height;
  }

  /** Moves right and down. This and zooming end the following. */
  pan(right: number, down: number): void {
    this.followsUpTo = undefined;
    this.moveTo(cameras.pan(this.camera, Math.round(right), Math.round(down)));
  }

  /** What lies under `fixed` stays there. */
  zoom(doublings: number, fixed = this.middle): void {
    this.followsUpTo = undefined;
    this.moveTo(cameras.zoomAbout(this.camera, this.size(), fixed, this.camera.zoom + doublings));
  }

  /** Zooms out until there is room for a box of this size. */
  makeRoomFor(box: Box, isBesideTouchBar = false): void {
    const { width, height } = this.size();
    const room = { width, height: isBesideTouchBar ? height - TOUCH_BAR : height };
    const doublings = cameras.fit(this.extentOf(box), room).zoom - this.camera.zoom;
    if (doublings > 0) this.zoom(doublings, this.middleBesideBar(isBesideTouchBar));
  }

  /** Pans by quarters of the screen. */
  reveal(cell: Point): void {
    if (cameras.shows(this.camera, this.size(), this.extentOf(boxBetween(cell, cell)))) return;
    const [{ x, y }, { width, height }] = [this.middleOf(cell), this.size()];
    const towards = (position: number, length: number): number =>
      (Math.trunc(4 * (position / length - 0.5)) * length) / 4;
    this.pan(towards(x, width), towards(y, height));
  }

  /** Among hexagons it zigzags straight up and down, unless it is to follow the side of a selection. */
  override cellBeside(from: Point, right: number, down: number, selects: boolean): Point {
    const [{ x, y }, bits] = [super.cellBeside(from, right, down, selects), BigInt(this.detail)];
    const zigzag = this.lattice.isHexagonal && !selects ? (y >> (bits + 1n)) - (from.y >> (bits + 1n)) : 0n;
    return { x: x + (zigzag << bits), y };
  }

  size(borders = 0): Size {
    const { width, height } = this.hostSize.value;
    return { width: width - 2 * borders * BORDER, height: height - 2 * borders * BORDER };
  }

  protected fitBoard(extent: Box): Camera {
    return cameras.fit(extent, this.size(1), DRAWING_ZOOM - 1);
  }

  protected override extentOf(box: Box): Box {
    return extentOf(this.lattice, box);
  }
}
