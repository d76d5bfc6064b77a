import { lowestBit } from '../../util/bits.ts';
import { CellsBuilder } from '../../cells/builder.ts';
import type { Cells } from '../../cells/cells.ts';
import type { Point } from '../../cells/geometry.ts';
import { planeRowOf, planesIn, rowOf } from '../../cells/nodes.ts';
import { LEAF_SIZE } from '../../cells/quadtree.ts';
import { bandsFrom } from '../../cells/rows.ts';
import { stateIn } from '../../cells/states.ts';
import { isPauseAt } from '../../util/task.ts';
import { CONTACT, linkContacts } from './contact.ts';
import { spotAt } from './cell-list.ts';

/** Cells that are linked by contact. Unlike spots they have states, and may lie very far apart. */
export interface Cluster {
  /** The first cell in reading order. */
  readonly x: number;
  readonly y: number;
  /** `[x, y, state, x, y, state, …]`, counted from the first cell. */
  readonly cells: readonly number[];
  /** Equal exactly where `cells` are. */
  readonly shape: string;
}

interface PlacedCell {
  readonly x: number;
  readonly y: number;
  readonly state: number;
}

const MAX_POPULATION = 500_000n;
const MAX_SIDE = 2n ** 40n;

export function canCluster({ population, box }: Cells): boolean {
  return population <= MAX_POPULATION && (!box || (box.width <= MAX_SIDE && box.height <= MAX_SIDE));
}

/** Places count from `origin`, which must lie near the cells. */
export function* clustersOf(whole: Cells, origin: Point): Generator<void, Cluster[]> {
  const cells = yield* inReadingOrder(whole, origin);
  const [columnOf, lineOf] = [squeezed(cells.map(({ x }) => x)), squeezed(cells.map(({ y }) => y))];
  const sets = yield* linkContacts(cells.map(({ x, y }) => spotAt(columnOf(x), lineOf(y))));

  const members = new Map<number, number[]>();
  for (const [index, { x, y, state }] of cells.entries()) {
    const root = sets.find(index);
    if (root === index) members.set(root, []);
    members.get(root)?.push(x - cells[root].x, y - cells[root].y, state);
    if (isPauseAt(index)) yield;
  }
  return Array.from(members, ([root, own]) => ({
    x: cells[root].x,
    y: cells[root].y,
    cells: own,
    shape: own.join(),
  }));
}

function* inReadingOrder({ tree }: Cells, origin: Point): Generator<void, PlacedCell[]> {
  const cells = [];
  for (const band of bandsFrom(tree, origin)) {
    for (let row = 0; row < LEAF_SIZE; row++) {
      for (const { x, node } of band.nodes) {
        for (let word = rowOf(node, row); word !== 0; word &= word - 1) {
          const column = lowestBit(word);
          const state = stateIn((plane) => planeRowOf(node, row, plane), planesIn(node), column);
          cells.push({ x: x + column, y: band.y + row, state });
          if (isPauseAt(cells.length)) yield;
        }
      }
    }
  }
  return cells;
}

/** Narrows each gap along an axis to just out of contact, which brings any cells within the reach of spots. */
function squeezed(positions: readonly number[]): (position: number) => number {
  const distinct = Float64Array.from(new Set(positions)).sort();
  const places = new Map<number, number>();
  for (let index = 0, place = 0; index < distinct.length; index++) {
    if (index > 0) place += Math.min(distinct[index] - distinct[index - 1], CONTACT + 1);
    places.set(distinct[index], place);
  }
  return (position) => places.get(position) ?? 0;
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
