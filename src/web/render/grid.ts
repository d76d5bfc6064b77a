import { boxOfViewport } from '../../core/render/raster.ts';
import { HEXAGON_CORNERS, offsetOf } from './lattice.ts';
import type { Palette } from './palette.ts';
import { rowHeightOf, type Scene, positionOf } from './scene.ts';

/** Cells narrower than 8 pixels would be mostly line. A pattern that asks for the grid gets it down to 4. */
const FURTHEST_GRID_ZOOM = -3;
const MAJOR_LINE_EVERY = 10n;

export function drawGrid(
  context: CanvasRenderingContext2D,
  scene: Scene,
  palette: Palette,
  hairline: number,
  isAskedFor = false,
): void {
  if (scene.zoom > FURTHEST_GRID_ZOOM + Number(isAskedFor)) return;
  (scene.lattice.isHexagonal ? drawHoneycomb : drawSquares)(context, scene, palette, hairline);
}

/** The ground's colour parts live cells from each other, and the cells' colour shows on the ground. */
function coatsOf({ ground, cell }: Palette, strength: number): [colour: string, alpha: number][] {
  return [
    [ground, 0.55],
    [cell, strength],
  ];
}

function drawSquares(
  context: CanvasRenderingContext2D,
  scene: Scene,
  palette: Palette,
  hairline: number,
): void {
  const { width, height } = context.canvas;
  const first = boxOfViewport(scene.viewport);
  const [corner, side] = [positionOf(scene, first), rowHeightOf(scene)];
  const line = (cell: bigint, x: number, y: number, across: number, down: number): void => {
    for (const [fillStyle, globalAlpha] of coatsOf(palette, cell % MAJOR_LINE_EVERY === 0n ? 0.16 : 0.07)) {
      Object.assign(context, { fillStyle, globalAlpha });
      context.fillRect(Math.round(x), Math.round(y), across, down);
    }
  };
  for (let x = corner.x, cell = first.x; x < width; x += side) line(cell++, x, 0, hairline, height);
  for (let y = corner.y, cell = first.y; y < height; y += side) line(cell++, 0, y, width, hairline);
}

/** The hexagons whose sides cross a tile that is a cell wide and two rows high, and starts at one's middle. */
const ON_TILE = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
  [1, 2],
  [2, 2],
];

function drawHoneycomb(
  context: CanvasRenderingContext2D,
  scene: Scene,
  palette: Palette,
  hairline: number,
): void {
  const { lattice } = scene;
  const [width, height] = [lattice.cellWidth * rowHeightOf(scene), 2 * rowHeightOf(scene)];
  const tile = Object.assign(document.createElement('canvas'), {
    width: Math.round(width),
    height: Math.round(height),
  });
  const pen = tile.getContext('2d');
  if (!pen) return;
  for (const [column, row] of ON_TILE) {
    const hexagon = HEXAGON_CORNERS.map(([right, down]) => offsetOf(lattice, column + right, row + down));
    for (const [index, { x, y }] of [...hexagon, hexagon[0]].entries()) {
      const place = [
        (x * tile.width) / lattice.cellWidth + (hairline % 2) / 2,
        (y * tile.height) / 2,
      ] as const;
      if (index === 0) pen.moveTo(...place);
      else pen.lineTo(...place);
    }
  }
  for (const [strokeStyle, globalAlpha] of coatsOf(palette, 0.09)) {
    Object.assign(pen, { strokeStyle, globalAlpha, lineWidth: hairline });
    pen.stroke();
  }

  const pattern = context.createPattern(tile, 'repeat');
  const { x, y } = positionOf(scene, boxOfViewport(scene.viewport), 0.5, 0.5);
  pattern?.setTransform({
    a: width / tile.width,
    d: height / tile.height,
    e: Math.round(x),
    f: Math.round(y),
  });
  Object.assign(context, { fillStyle: pattern, globalAlpha: 1 });
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}
