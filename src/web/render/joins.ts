// A board's joins, marked as topologists mark them: edges with the same arrow are glued so that the arrows meet.
import { type Board, boardBox } from '../../core/pattern/board.ts';
import type { Point } from '../../core/cells/geometry.ts';
import type { Pixel } from '../../core/editor/view/camera.ts';
import { cornersOf, partInSight, type Scene, positionOf } from './scene.ts';

export interface Arrow {
  /** 0 to 3: the top, right, bottom or left edge. */
  readonly edge: number;
  readonly heads: 1 | 2;
  readonly isClockwise: boolean;
  /** On the edge, as the top-left corner of a cell. */
  readonly at: Point;
}

/** In CSS pixels. */
const HEAD = { length: 7, spread: 5, shortestEdge: 32 };

/** Empty where the edges are walls. */
export function arrowsOf(board: Board): Arrow[] {
  const { edges, seam = 'horizontal', shift = 0 } = board;
  if (edges === 'plane' || edges === 'dead-border') return [];
  const { x, y, width, height } = boardBox(board);
  const isTwisted = (pair: Board['seam']): boolean =>
    edges === 'cross-surface' || (edges === 'klein-bottle' && seam === pair);
  /** What meets the middle of the top or the left edge. */
  const facing = (pair: Board['seam'], length: bigint): bigint => {
    const place = (isTwisted(pair) ? length - length / 2n : length / 2n) - BigInt(seam === pair ? shift : 0);
    return ((place % length) + length) % length;
  };
  const isSphere = edges === 'sphere';
  const right = { x: x + width, y: y + facing('vertical', height) };
  const bottom = { x: x + facing('horizontal', width), y: y + height };
  return [
    { edge: 0, heads: 1, isClockwise: true, at: { x: x + width / 2n, y } },
    { edge: 1, heads: 2, isClockwise: !isTwisted('vertical'), at: right },
    { edge: 2, heads: isSphere ? 2 : 1, isClockwise: isTwisted('horizontal'), at: bottom },
    { edge: 3, heads: isSphere ? 1 : 2, isClockwise: false, at: { x, y: y + height / 2n } },
  ];
}

/** An arrow whose own place is off the screen slides along its edge, toward the screen's middle. */
export function pathOfArrows(scene: Scene, board: Board): Path2D {
  const path = new Path2D();
  const part = partInSight(scene, boardBox(board));
  if (!part) return path;
  const corners = cornersOf(scene, part);
  const [width, height] = [scene.size.width * scene.ratio, scene.size.height * scene.ratio];
  for (const { edge, heads, isClockwise, at } of arrowsOf(board)) {
    const [from, to] = [corners[edge], corners[(edge + 1) % 4]];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    if (length < HEAD.shortestEdge * scene.ratio) continue;
    const way = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
    const own = positionOf(scene, at);
    const isInSight = own.x >= 0 && own.x <= width && own.y >= 0 && own.y <= height;
    const wanted = isInSight ? own : { x: width / 2, y: height / 2 };
    const distance = Math.max(0, Math.min(length, (wanted.x - from.x) * way.x + (wanted.y - from.y) * way.y));
    const place = (forward: number, aside: number): Pixel => {
      const along = distance + (isClockwise ? forward : -forward) * scene.ratio;
      const out = aside * scene.ratio;
      return { x: from.x + along * way.x + out * way.y, y: from.y + along * way.y - out * way.x };
    };
    for (let head = 0; head < heads; head++) {
      const back = (head - heads / 2) * HEAD.length;
      const [left, tip, right] = [
        place(back, HEAD.spread),
        place(back + HEAD.length, 0),
        place(back, -HEAD.spread),
      ];
      path.moveTo(left.x, left.y);
      path.lineTo(tip.x, tip.y);
      path.lineTo(right.x, right.y);
    }
  }
  return path;
}
