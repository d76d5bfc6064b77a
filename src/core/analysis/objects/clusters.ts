// Clusters of one generation under any rule. Unlike a cell list they have states, and may lie very far apart.
import { CellsBuilder } from '../../cells/builder.ts';
import type { Cells } from '../../cells/cells.ts';
import type { Point } from '../../cells/geometry.ts';
import { partsOfRows } from '../../cells/rows.ts';
import type { Pattern } from '../../pattern/pattern.ts';
import { packCell } from './cell-list.ts';
import { contactOf, linkCells } from './contact.ts';
import { groupBy } from './group-by.ts';

interface Position {
  readonly x: number;
  readonly y: number;
}

/** Cells that are linked by contact. Its position is that of the first in reading order. */
export interface Cluster extends Position {
  /** `[x, y, state, x, y, state, …]`, counted from the first cell. */
  readonly cells: readonly number[];
  /** Equal exactly where `cells` are. */
  readonly shape: string;
}

const MAX_POPULATION = 500_000n;
const MAX_SIDE = 2n ** 40n;

export function canCluster({ population, box }: Cells): boolean {
  return population <= MAX_POPULATION && (!box || (box.width <= MAX_SIDE && box.height <= MAX_SIDE));
}

/** In reading order. Positions count from `origin`, which must lie near the cells. */
export function* clustersOf(pattern: Pattern, origin: Point): Generator<void, Cluster[]> {
  const all = [];
  for (const { y, runs, states } of partsOfRows(pattern.cells.tree, origin)) {
    for (let run = 0; run < runs.length; run += 2) {
      for (let x = runs[run]; x < runs[run] + runs[run + 1]; x++)
        all.push({ x, y, state: states?.[run / 2] ?? 1 });
    }
    yield;
  }
  return (yield* linked(all, contactOf(pattern.rule))).map((members) => {
    const [first, cells] = [members[0], [] as number[]];
    for (const { x, y, state } of members) cells.push(x - first.x, y - first.y, state);
    return { x: first.x, y: first.y, cells, shape: cells.join() };
  });
}

/** Groups clusters whose first cells lie in the same or neighbouring squares of this size. */
export function* groupsOf(clusters: readonly Cluster[], size: number): Generator<void, Cluster[][]> {
  const squares = clusters
    .map((cluster) => ({ x: Math.floor(cluster.x / size), y: Math.floor(cluster.y / size), cluster }))
    .sort(inReadingOrder);
  return (yield* linked(squares, 1)).map((group) => group.map(({ cluster }) => cluster).sort(inReadingOrder));
}

function inReadingOrder(a: Position, b: Position): number {
  return a.y - b.y || a.x - b.x;
}

/** As `linkCells`, for items in reading order at any distance. */
function* linked<Item extends Position>(items: readonly Item[], distance: number): Generator<void, Item[][]> {
  const [columnOf, rowOf] = (['x', 'y'] as const).map((axis) =>
    squeezed(
      items.map((item) => item[axis]),
      distance + 1,
    ),
  );
  const sets = yield* linkCells(
    items.map(({ x, y }) => packCell(columnOf(x), rowOf(y))),
    distance,
  );
  return [...(yield* groupBy(items, (_, index) => sets.find(index))).values()];
}

/** Narrows the gaps along an axis to `widestGap`, so that the coordinates fit in a cell list. */
function squeezed(coordinates: readonly number[], widestGap: number): (coordinate: number) => number {
  const distinct = Float64Array.from(new Set(coordinates)).sort();
  const narrowed = new Map<number, number>();
  for (let index = 0, to = 0; index < distinct.length; index++) {
    if (index > 0) to += Math.min(distinct[index] - distinct[index - 1], widestGap);
    narrowed.set(distinct[index], to);
  }
  return (coordinate) => narrowed.get(coordinate) ?? 0;
}

export function cellsOfClusters(clusters: readonly Cluster[], origin: Point): Cells {
  const builder = new CellsBuilder(origin);
  for (const { x, y, cells } of clusters) {
    for (let at = 0; at < cells.length; at += 3)
      builder.addCell(x + cells[at], y + cells[at + 1], cells[at + 2]);
  }
  return builder.build();
}

export function movedClusters(clusters: readonly Cluster[], dx: number, dy: number): Cluster[] {
  return clusters.map((cluster) => ({ ...cluster, x: cluster.x + dx, y: cluster.y + dy }));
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
