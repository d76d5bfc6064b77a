import { lowestBit } from '../../bits.ts';
import { CellsBuilder } from '../../pattern/builder.ts';
import type { Cells } from '../../pattern/cells.ts';
import type { Point } from '../../pattern/geometry.ts';
import { planeRowOf, planesIn, rowOf } from '../../pattern/nodes.ts';
import { LEAF_SIZE } from '../../pattern/quadtree.ts';
import { bandsFrom } from '../../pattern/rows.ts';
import { stateIn } from '../../pattern/states.ts';

/** Cells that are linked by shared neighbours. */
export interface Cluster {
  /** The first cell in reading order. */
  readonly x: number;
  readonly y: number;
  /** `[x, y, state, x, y, state, …]`, counted from the first cell. */
  readonly cells: readonly number[];
  /** Equal exactly where `cells` are. */
  readonly shape: string;
}

/** Cells this close have a neighbour in common. */
const REACH = 2;
const CELLS_PER_YIELD = 2048;
const MAX_POPULATION = 500_000n;
const MAX_SIDE = 2n ** 40n;

export function canCluster({ population, box }: Cells): boolean {
  return population <= MAX_POPULATION && (!box || (box.width <= MAX_SIDE && box.height <= MAX_SIDE));
}

/** Places count from `origin`, which must lie near the cells. */
export function* clustersOf({ tree }: Cells, origin: Point): Generator<undefined, Cluster[]> {
  const cells: { x: number; y: number; state: number; link: number }[] = [];
  const rootOf = (index: number): number => {
    while (cells[index].link !== index) index = cells[index].link = cells[cells[index].link].link;
    return index;
  };
  /** For this row and each within reach above it, the first cell that is not yet left behind. */
  const cursors = Array.from({ length: REACH + 1 }, () => 0);
  const add = (x: number, y: number, state: number): void => {
    const index = cells.length;
    cells.push({ x, y, state, link: index });
    for (let up = 0; up <= REACH; up++) {
      const isBefore = (at: number, column: number): boolean =>
        at < index && (cells[at].y < y - up || (cells[at].y === y - up && cells[at].x < column));
      while (isBefore(cursors[up], x - REACH)) cursors[up]++;
      for (let at = cursors[up]; isBefore(at, x + REACH + 1); at++) {
        const [a, b] = [rootOf(at), rootOf(index)];
        cells[Math.max(a, b)].link = Math.min(a, b);
      }
    }
  };
  for (const band of bandsFrom(tree, origin)) {
    for (let row = 0; row < LEAF_SIZE; row++) {
      for (const { x, node } of band.nodes) {
        for (let word = rowOf(node, row); word !== 0; word &= word - 1) {
          const column = lowestBit(word);
          add(
            x + column,
            band.y + row,
            stateIn((plane) => planeRowOf(node, row, plane), planesIn(node), column),
          );
          if (cells.length % CELLS_PER_YIELD === 0) yield;
        }
      }
    }
  }

  const members = new Map<number, number[]>();
  for (const [index, { x, y, state }] of cells.entries()) {
    const root = rootOf(index);
    if (root === index) members.set(root, []);
    members.get(root)?.push(x - cells[root].x, y - cells[root].y, state);
    if (index % CELLS_PER_YIELD === 0) yield;
  }
  return Array.from(members, ([root, own]) => ({
    x: cells[root].x,
    y: cells[root].y,
    cells: own,
    shape: own.join(),
  }));
}

export function cellsOfClusters(clusters: readonly Cluster[], origin: Point): Cells {
  const builder = new CellsBuilder(origin);
  for (const { x, y, cells } of clusters) {
    for (let at = 0; at < cells.length; at += 3)
      builder.addCell(x + cells[at], y + cells[at + 1], cells[at + 2]);
  }
  return builder.build();
}

export function populationOfClusters(clusters: readonly Cluster[]): number {
  return clusters.reduce((sum, { cells }) => sum + cells.length / 3, 0);
}

/** The clusters which, moved so far, are not among the others. */
export function unmatched(
  clusters: readonly Cluster[],
  dx: number,
  dy: number,
  others: readonly Cluster[],
): Cluster[] {
  const shapes = new Map(others.map(({ x, y, shape }) => [`${x},${y}`, shape]));
  return clusters.filter(({ x, y, shape }) => shapes.get(`${x + dx},${y + dy}`) !== shape);
}

/** Joins clusters whose first cells lie in the same or neighbouring squares of this size. 0 joins none. */
export function groupsOf(clusters: readonly Cluster[], size: number): Cluster[][] {
  if (size === 0) return clusters.map((cluster) => [cluster]);
  const squareOf = ({ x, y }: Cluster, across = 0, down = 0): string =>
    `${Math.floor(x / size) + across},${Math.floor(y / size) + down}`;
  const squares = groupBy(clusters, (cluster) => squareOf(cluster));
  const groups = [];
  for (const [square, group] of squares) {
    squares.delete(square);
    for (const member of group) {
      for (let near = 0; near < 9; near++) {
        const neighbour = squareOf(member, (near % 3) - 1, Math.floor(near / 3) - 1);
        group.push(...(squares.get(neighbour) ?? []));
        squares.delete(neighbour);
      }
    }
    groups.push(group.toSorted((a, b) => a.y - b.y || a.x - b.x));
  }
  return groups;
}

export function groupBy(
  clusters: readonly Cluster[],
  keyOf: (cluster: Cluster) => string,
): Map<string, Cluster[]> {
  const groups = new Map<string, Cluster[]>();
  for (const cluster of clusters) {
    const key = keyOf(cluster);
    if (!groups.get(key)?.push(cluster)) groups.set(key, [cluster]);
  }
  return groups;
}
