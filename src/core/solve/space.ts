import type { Cells } from '../cells/cells.ts';
import { type Box, containsPoint, inset, intersection, type Point } from '../cells/geometry.ts';
import { cellsAt } from '../cells/scatter.ts';
import { type Board, boardBox, isFiniteBoard } from '../pattern/board.ts';
import type { Pattern } from '../pattern/pattern.ts';
import { Surface } from '../pattern/surface.ts';
import { hasTable, isBornAlone, type Rule, rulesAgainstBackground, type TableRule } from '../rules/rule.ts';
import { LifeError } from '../util/errors.ts';
import { checkLimit, LIMITS } from '../util/limits.ts';

/** A cell, by the number that a `Space` gave it. */
export type Place = number;
export type Places = ReadonlySet<Place>;
/** Past a wall, where every cell is dead. */
export const NOWHERE = -1;

const ADVICE = 'take a part of it';

/** `job` is such as "a still life". */
export function twoStateRule(rule: Rule, job: string): TableRule {
  if (hasTable(rule) && rule.states === 2) return rule;
  throw new LifeError(
    `${job} needs a rule with two states and a 3x3 neighbourhood, and ${rule.text} is not one`,
  );
}

/** Throws where the rule can have no still life. */
export function stillSpace({ rule, board }: Pick<Pattern, 'rule' | 'board'>): Space {
  const space = new Space({ board }, twoStateRule(rule, 'a still life'));
  if (rule.background === 'flashing' && !isFiniteBoard(board))
    throw new LifeError(`no still life is found under ${rule.text}, since empty space flashes`);
  return space;
}

/** The plane or a board, under a rule with two states. It numbers cells as they are asked for. */
export class Space {
  private readonly rule: TableRule;
  private readonly board: Board | null;
  private readonly surface: Surface | undefined;
  private readonly numbers = new Map<string, Place>();
  private readonly points: Point[] = [];
  private readonly squares: (readonly Place[] | undefined)[] = [];

  constructor({ board }: Pick<Pattern, 'board'>, rule: TableRule) {
    this.rule = rule;
    this.board = board;
    this.surface = board ? new Surface(board) : undefined;
  }

  /** On a finite board cells have their true states. Elsewhere they are those that differ from the background. */
  tableAt(generation: bigint): Uint8Array {
    return (isFiniteBoard(this.board) ? this.rule : rulesAgainstBackground(this.rule, generation)[0]).table;
  }

  /** Those that may come alive with no live cell near. */
  bornAlone(): Place[] {
    return this.board && isFiniteBoard(this.board) && isBornAlone(this.rule)
      ? this.within(boardBox(this.board))
      : [];
  }

  /** Whether these are all the cells of a board. */
  isWhole(places: Places): boolean {
    return this.board !== null && places.size === this.board.width * this.board.height;
  }

  /** Whether the cell is dead after every step. */
  isBorder(place: Place): boolean {
    return (
      this.board?.edges === 'dead-border' &&
      !containsPoint(inset(boardBox(this.board), 1n), this.points[place])
    );
  }

  placesOf(cells: Cells): Set<Place> {
    checkLimit('the pattern', cells.population, LIMITS.solvedCells, ADVICE);
    return new Set(Array.from(cells, (cell) => this.at(cell)));
  }

  within(wanted: Box): Place[] {
    const box = this.board ? intersection(wanted, boardBox(this.board)) : wanted;
    if (!box) return [];
    checkLimit('the area to search', box.width * box.height, LIMITS.solvedCells, ADVICE);
    return Array.from({ length: Number(box.width * box.height) }, (_, at) =>
      this.at({ x: box.x + (BigInt(at) % box.width), y: box.y + BigInt(at) / box.width }),
    );
  }

  cellsOf(places: Iterable<Place>): Cells {
    return cellsAt(Array.from(places, (place) => this.points[place]));
  }

  /** The fewest cells after which a joined edge may lead back to the same one. */
  get shortestLoop(): number {
    const { board } = this;
    return board && board.edges !== 'plane' && board.edges !== 'dead-border'
      ? Math.min(board.width, board.height)
      : Infinity;
  }

  beside(place: Place, right: number, down: number): Place {
    const { x, y } = this.points[place];
    return this.at({ x: x + BigInt(right), y: y + BigInt(down) });
  }

  /** The nine about a cell, in reading order. */
  squareOf(place: Place): readonly Place[] {
    return (this.squares[place] ??= [-1, 0, 1].flatMap((down) =>
      [-1, 0, 1].map((right) => this.beside(place, right, down)),
    ));
  }

  /** These, and all within so many cells of them. */
  around(places: Iterable<Place>, distance: number): Set<Place> {
    const all = new Set(places);
    for (let ring = [...all], left = distance; left > 0 && ring.length > 0; left--) {
      ring = ring.flatMap((place) =>
        this.squareOf(place).filter((near) => near !== NOWHERE && !all.has(near) && all.add(near)),
      );
      checkLimit('the area to search', all.size, LIMITS.solvedCells, ADVICE);
    }
    return all;
  }

  /** A cell's state after one step from these live ones. */
  isAliveAfter(table: Uint8Array, live: Places, place: Place): boolean {
    const configuration = this.squareOf(place).reduce((bits, near) => 2 * bits + Number(live.has(near)), 0);
    return table[configuration] === 1 && !this.isBorder(place);
  }

  private at(given: Point): Place {
    const point = this.surface ? this.surface.cellAt(given) : given;
    if (!point) return NOWHERE;
    const key = `${point.x},${point.y}`;
    let place = this.numbers.get(key);
    if (place === undefined)
      this.numbers.set(key, (place = this.points.push({ x: point.x, y: point.y }) - 1));
    return place;
  }
}
