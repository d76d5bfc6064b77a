import { type Board, boardBox, isFiniteBoard } from '../../core/pattern/board.ts';
import { type Box, ORIGIN, type Point } from '../../core/cells/geometry.ts';
import * as cameras from '../../core/playback/camera.ts';
import type { Camera, Pixel, Size } from '../../core/playback/camera.ts';
import { isVast } from '../../core/render/framing.ts';
import type { Raster, Viewport } from '../../core/render/raster.ts';
import type { Rule } from '../../core/rules/rule.ts';
import type { Canvas, Outline } from '../tty/canvas.ts';
import { DIM } from '../tty/ink.ts';
import { type Alphabet, ASCII, BLOCKS_ZOOM, BRAILLE_ZOOM, UNICODE } from './looks.ts';
import { paletteOf } from './palette.ts';
import { Room } from './room.ts';

export type Style = 'auto' | 'ascii' | 'blocks' | 'braille';

/** A character of the screen, counted from 0 at the top-left. */
export interface Spot {
  readonly column: number;
  readonly row: number;
}

/** The part of the screen that shows cells: where it looks, and in what style. */
export class View {
  private readonly style: Style;
  private readonly alphabet: Alphabet;
  private readonly room: Room;
  private camera: Camera = { ...ORIGIN, zoom: 0 };
  private coveredRows = 0;
  /** Until the user moves the view, a resize frames it afresh. */
  private isUntouched = true;
  /** How far the view may zoom out to keep the live cells in sight; undefined when it does not follow them. */
  private followsUpTo: number | undefined;

  constructor(board: Board | null, style: Style, unicode: boolean) {
    this.style = style;
    this.alphabet = unicode && style !== 'ascii' ? UNICODE : ASCII;
    this.room = new Room(board, this.alphabet);
  }

  /** Whether it follows the live cells however far they spread. */
  get isFollowing(): boolean {
    return this.followsUpTo === Infinity;
  }

  /** Each mark on the screen stands for 2^detail cells a side. */
  get detail(): number {
    return this.alphabet.detailAt(this.camera.zoom);
  }

  /** The columns and rows that one cell takes. Either may be a fraction. */
  get cellSize(): Size {
    const { width, height } = this.alphabet.character;
    return { width: 2 ** -this.camera.zoom / width, height: 2 ** -this.camera.zoom / height };
  }

  /** The cells that are wholly or partly in sight. */
  get visible(): Box {
    const first = this.cellsAt({ column: 0, row: 0 });
    const last = this.cellsAt({ column: this.room.columns - 1, row: Math.max(0, this.room.rows - 1) });
    return { ...first, width: last.x + last.width - first.x, height: last.y + last.height - first.y };
  }

  contains({ column, row }: Spot): boolean {
    return column >= 0 && column < this.room.columns && row >= 0 && row < this.room.rows;
  }

  /** The cells that a character shows. */
  cellsAt({ column, row }: Spot): Box {
    const { width, height } = this.alphabet.character;
    const { zoom } = this.camera;
    const cells = (pixels: number): bigint => BigInt(pixels) << BigInt(zoom) || 1n;
    const corner = cameras.cellAt(this.snapped, this.room.size(), { x: column * width, y: row * height });
    return { ...corner, width: cells(width), height: cells(height) };
  }

  /** Where a box lies, in characters and fractions of them. Its right and bottom are just past it. */
  placeOf(box: Box): Outline {
    const { width, height } = this.alphabet.character;
    const pixelOf = (cell: Point): Pixel => cameras.pixelOf(this.snapped, this.room.size(), cell);
    const first = pixelOf(box);
    const last = pixelOf({ x: box.x + box.width - 1n, y: box.y + box.height - 1n });
    const side = 2 ** Math.max(0, -this.camera.zoom);
    return {
      left: first.x / width,
      top: first.y / height,
      right: (last.x + side) / width,
      bottom: (last.y + side) / height,
    };
  }

  /** Call before each drawing, with the room in characters and the box of the live cells. */
  update(columns: number, rows: number, live: Box | null): void {
    const isResized = columns !== this.room.columns || rows !== this.room.rows + this.coveredRows;
    [this.room.columns, this.room.rows] = [columns, rows - this.coveredRows];
    if (isResized && this.isUntouched) this.frame(live);
    if (!live || this.followsUpTo === undefined) return;
    const followed = cameras.follow(this.camera, this.room.size(), live, this.followsUpTo);
    if (followed !== this.camera) this.camera = this.room.confined(followed);
    if (!this.room.board || cameras.shows(this.camera, this.room.size(), live)) return;
    // Cells that fill a board have no room for a margin.
    const overview = this.room.overview(live);
    if (overview.zoom <= this.followsUpTo) this.camera = overview;
  }

  /** Leaves so many rows at the bottom to something else, without moving the picture. */
  cover(rows: number): void {
    const freed = this.coveredRows - rows;
    this.camera = cameras.pan(this.camera, 0, (freed * this.alphabet.character.height) / 2);
    [this.room.rows, this.coveredRows] = [this.room.rows + freed, rows];
  }

  /** A board of another size is framed afresh. `findLive` gives the box of the live cells. */
  useBoard(board: Board | null, findLive: () => Box | null): void {
    const isSameSize = board?.width === this.room.board?.width && board?.height === this.room.board?.height;
    this.room.board = board;
    if (board && !isSameSize) this.moveTo(this.room.overview(findLive()));
  }

  /** Stops following the cells, so that what is drawn stays under the pointer. */
  holdStill(): void {
    this.moveTo(this.snapped);
    this.followsUpTo = undefined;
  }

  /** Moves by shares of the screen, in whole cells. The middle of the screen stays over the board. */
  pan(right: number, down: number): void {
    const { width, height } = this.room.size();
    const tile = this.alphabet.character.height;
    const pixels = (share: number, side: number): number =>
      Math.sign(share) * tile * Math.ceil((Math.abs(share) * side) / tile);
    this.panByPixels(pixels(right, width), pixels(down, height));
  }

  scroll(columns: number, rows: number): void {
    const { width, height } = this.alphabet.character;
    this.panByPixels(columns * width, rows * height);
  }

  /** Scrolls as little as will show the whole of a cell. */
  reveal(cell: Point): void {
    const { left, top, right, bottom } = this.placeOf({ ...cell, width: 1n, height: 1n });
    const past = (start: number, end: number, room: number): number =>
      start < 0 ? Math.floor(start) : Math.max(0, Math.ceil(end) - room);
    const [columns, rows] = [past(left, right, this.room.columns), past(top, bottom, this.room.rows)];
    if (columns !== 0 || rows !== 0) this.scroll(columns, rows);
  }

  /** Positive is further out. `cell` comes to `spot`, which by default is where it is. */
  zoomAbout(doublings: number, cell: Point, spot = this.spotOf(cell)): void {
    const { zoom } = cameras.zoomAbout(
      this.camera,
      this.room.size(),
      { x: 0, y: 0 },
      this.camera.zoom + doublings,
    );
    if (zoom < this.alphabet.closestZoom) return;
    this.camera = cameras.centredOn({ ...cell, width: 1n, height: 1n }, zoom);
    this.holdStill();
    const { width, height } = this.alphabet.character;
    const { column, row } = this.spotOf(cell);
    this.camera = cameras.pan(this.camera, (column - spot.column) * width, (row - spot.row) * height);
  }

  /** Positive is further out. While all the live cells are followed, it closes in on them. */
  zoom(doublings: number, live: Box | null): void {
    const size = this.room.size();
    const zoom = Math.max(this.alphabet.closestZoom, this.camera.zoom + doublings);
    if (zoom === this.camera.zoom) return;
    const zoomed = cameras.zoomAbout(this.camera, size, { x: size.width / 2, y: size.height / 2 }, zoom);
    if (this.followsUpTo === undefined) return this.moveTo(zoomed);
    const losesCells = live && cameras.shows(this.camera, size, live) && !cameras.shows(zoomed, size, live);
    this.moveTo(this.room.confined(losesCells ? cameras.centredOn(live, zoomed.zoom) : zoomed));
    this.followsUpTo = zoomed.zoom;
  }

  /** Shows the overview or, if that is shown already, the other of the whole board and all the live cells. */
  fit(live: Box | null): void {
    const { room, camera } = this;
    const { board } = room;
    const overview = room.overview(live);
    const isShown = overview.x === camera.x && overview.y === camera.y && overview.zoom === camera.zoom;
    if (!isShown) this.moveTo(overview);
    else if (board && isVast(board) && isFiniteBoard(board)) this.moveTo(room.fitBoard(boardBox(board)));
    else this.moveTo(live ? room.confined(room.fitCells(live)) : overview);
    if (!this.isFollowing) this.followsUpTo = this.camera.zoom;
  }

  bringIntoView(box: Box): void {
    this.moveTo(this.room.confined(this.room.fitCells(box)));
    this.holdStill();
  }

  toggleFollowing(): void {
    this.followsUpTo = this.isFollowing ? undefined : Infinity;
    this.isUntouched = false;
  }

  /** Draws from the top of the canvas. `rasterOf` supplies the cells. */
  draw(canvas: Canvas, rule: Rule, rasterOf: (viewport: Viewport) => Raster): void {
    const projection = cameras.project(this.snapped, this.room.size(), this.detail);
    const palette = paletteOf(rule, canvas.capabilities.colour);
    this.alphabet.draw(canvas, this.room.rows, rasterOf(projection.viewport), projection, palette);
    if (!this.room.board) return;
    const { left, top, right, bottom } = this.placeOf(boardBox(this.room.board));
    const edge = {
      left: Math.floor(left) - 1,
      top: Math.floor(top) - 1,
      right: Math.ceil(right),
      bottom: Math.ceil(bottom),
    };
    canvas.drawOutline(edge, this.alphabet.outline, DIM);
  }

  /** The opening view. From there it follows the cells, but not so far out that they begin to blur. */
  private frame(live: Box | null): void {
    const cells = this.room.fitCells(live);
    const fitted = this.room.overview(live);
    const zoom = this.zoomOfStyle(cells);
    // In braille or beyond, a few cells on a board would have no shape.
    const isLost = live && fitted.zoom >= BRAILLE_ZOOM && cells.zoom < BRAILLE_ZOOM;
    this.camera =
      zoom === undefined && !isLost ? fitted : this.room.confined({ ...cells, zoom: zoom ?? cells.zoom });
    const isBlurred = this.camera.zoom > BRAILLE_ZOOM;
    const isWhole = this.room.board && !isVast(this.room.board);
    this.followsUpTo = isBlurred && !isWhole ? Infinity : (zoom ?? Math.max(BRAILLE_ZOOM, fitted.zoom));
  }

  /** A style that was named has its own zoom. So has ASCII, wherever the cells fit in it. */
  private zoomOfStyle(cells: Camera): number | undefined {
    if (this.alphabet === ASCII) return this.style !== 'auto' || cells.zoom === 0 ? 0 : undefined;
    if (this.style === 'auto') return undefined;
    return this.style === 'blocks' ? BLOCKS_ZOOM : BRAILLE_ZOOM;
  }

  private spotOf(cell: Point): Spot {
    const { left, top } = this.placeOf({ ...cell, width: 1n, height: 1n });
    return { column: Math.floor(left), row: Math.floor(top) };
  }

  private panByPixels(right: number, down: number): void {
    this.moveTo(this.room.overBoard(cameras.pan(this.camera, right, down)));
    this.followsUpTo = undefined;
  }

  private get snapped(): Camera {
    return this.room.snapped(this.camera);
  }

  private moveTo(camera: Camera): void {
    this.camera = camera;
    this.isUntouched = false;
  }
}
