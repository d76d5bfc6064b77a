import { type Board, boardBox } from './board.ts';
import { type Box, containsPoint, modulo, type Point } from '../cells/geometry.ts';

const OUTWARD = [-1n, 1n].flatMap((step) => [
  { dx: 0n, dy: step },
  { dx: step, dy: 0n },
]);

/**
 * How a board's edges are joined. The ring of cells just outside the board is its halo: before a step, each
 * cell of the halo takes the state of the cell that it stands for. Only plain edges and a plain torus are defined
 * further out, as a rule with a range above 1 needs; `imagesOf` is for range 1 alone.
 */
export class Surface {
  readonly box: Box;
  private readonly board: Board;

  constructor(board: Board) {
    this.board = board;
    this.box = boardBox(board);
  }

  /** The cell that a cell of the board or its halo stands for. Past a plane's edge there is none. */
  cellAt(cell: Point): Point | undefined {
    const { box, board } = this;
    if (containsPoint(box, cell)) return cell;
    if (board.edges === 'plane' || board.edges === 'dead-border') return undefined;
    const [x, y] = [cell.x - box.x, cell.y - box.y];
    const [column, row] = board.edges === 'sphere' ? this.foldOver(x, y) : this.wrap(x, y);
    return { x: box.x + column, y: box.y + row };
  }

  /** The cells of the halo that stand for this cell of the board. */
  imagesOf(cell: Point): Point[] {
    const { x, y, width, height } = this.box;
    const images = [];
    for (const { dx, dy } of OUTWARD) {
      const outside = { x: cell.x + dx, y: cell.y + dy };
      const facing = !containsPoint(this.box, outside) && this.cellAt(outside);
      // Joins are mutual: this cell's image lies just outside the cell that it faces.
      const [backX, backY] = this.board.edges === 'sphere' ? [dy, dx] : [-dx, -dy];
      if (facing) images.push({ x: facing.x + backX, y: facing.y + backY });
    }
    for (const cornerY of [y - 1n, y + height]) {
      for (const cornerX of [x - 1n, x + width]) {
        const source = this.cellAt({ x: cornerX, y: cornerY });
        if (source?.x === cell.x && source.y === cell.y) images.push({ x: cornerX, y: cornerY });
      }
    }
    return images;
  }

  /** Crosses the seam first, since that may move a cell past one of the other edges. */
  private wrap(x: bigint, y: bigint): [bigint, bigint] {
    const { width, height } = this.box;
    if (this.board.seam !== 'vertical') return this.cross(x, width, y, height);
    const [row, column] = this.cross(y, height, x, width);
    return [column, row];
  }

  private cross(along: bigint, length: bigint, across: bigint, depth: bigint): [bigint, bigint] {
    const { edges, shift = 0 } = this.board;
    if (across < 0n || across >= depth) {
      // A Klein bottle's shift goes the way that Golly runs it, which is opposite to the diagram in its help.
      along =
        edges === 'torus'
          ? along + BigInt(across < 0n ? -shift : shift)
          : length - 1n - along - BigInt(shift);
    }
    if (edges === 'cross-surface' && (along < 0n || along >= length)) across = depth - 1n - across;
    return [modulo(along, length), modulo(across, depth)];
  }

  /** A sphere's halo is its own edge, reflected in the diagonal. Its corners stand for the board's. */
  private foldOver(x: bigint, y: bigint): [bigint, bigint] {
    const last = this.box.width - 1n;
    const [column, row] = [x, y].map((position) => (position < 0n ? 0n : position > last ? last : position));
    return column !== x && row !== y ? [column, row] : [row, column];
  }
}
