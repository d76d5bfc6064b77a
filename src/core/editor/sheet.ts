import { LifeError } from '../util/errors.ts';
import { type Board, boardBox, describeSize } from '../pattern/board.ts';
import { type Box, containsPoint, intersection, nudgedInto, type Point } from '../cells/geometry.ts';
import { createPattern, type Pattern } from '../pattern/pattern.ts';
import type { Clock } from '../util/clock.ts';
import { Observer } from '../playback/observer.ts';
import type { Playback } from '../playback/playback.ts';
import type { Rule } from '../rules/rule.ts';
import { History, type Memento } from './history.ts';

/** The pattern being edited, with its selection and its history. Every change goes through here. */
export class Sheet {
  selection: Box | null = null;
  /** Names the state of the user's edits. Running leaves it alone, and an undo brings the earlier one back. */
  edition = 0;
  readonly history: History;
  private readonly playback: Playback;
  private readonly clock: Clock;
  private lastEdition = 0;
  private current: Observer | undefined;

  constructor(playback: Playback, clock: Clock, historyBytes: number) {
    this.playback = playback;
    this.clock = clock;
    this.history = new History(historyBytes);
  }

  /** Of the run since the last edit or step back. */
  get observer(): Observer {
    const { universe } = this.playback;
    if (this.current?.universe !== universe) this.current = new Observer(universe, this.clock);
    return this.current;
  }

  get pattern(): Pattern {
    return this.observer.snapshot();
  }

  get rule(): Rule {
    return this.playback.universe.rule;
  }

  get board(): Board | null {
    return this.playback.universe.board;
  }

  /** The cells of the board, or null on the unbounded plane. */
  get bounds(): Box | null {
    return this.board && boardBox(this.board);
  }

  get isHexagonal(): boolean {
    return this.rule.neighbourhood === 'hexagonal';
  }

  /** Starts an undo step, for changes that follow. */
  beginStep(): void {
    this.history.record(this.memento());
  }

  /** Sets cells within the current undo step. Those off the board are passed over. */
  setCells(points: Iterable<Point>, state: number): void {
    const { bounds } = this;
    this.edition = ++this.lastEdition;
    this.current = undefined;
    this.playback.timeline.noteEdit();
    for (const point of points) {
      if (!bounds || containsPoint(bounds, point)) this.playback.universe.set(point.x, point.y, state);
    }
  }

  /** Changes parts of the pattern, as an undo step of its own. If they are refused, nothing changes. */
  change(parts: Partial<Pattern>, selection = this.selection): void {
    const before = this.memento();
    this.amend(parts, selection);
    this.history.record(before);
  }

  /** As `change`, within the current undo step. */
  amend(parts: Partial<Pattern>, selection = this.selection): void {
    const pattern = createPattern({ ...this.pattern, ...parts });
    this.show({ pattern, past: this.playback.timeline.past, selection, edition: ++this.lastEdition });
  }

  /** Starts afresh from another pattern, as an undo step. */
  open(pattern: Pattern, past: readonly Pattern[] = []): void {
    const before = this.memento();
    this.show({ pattern, past, selection: null, edition: ++this.lastEdition });
    this.history.record(before);
  }

  travel(direction: 'undo' | 'redo'): void {
    this.history.travel(direction, this.memento(), (memento) => this.show(memento));
  }

  /** Selects the part of `box` that lies on the board. */
  select(box: Box | null): void {
    const { bounds } = this;
    this.selection = box && bounds ? intersection(box, bounds) : box;
  }

  /** The nearest place to `frame` that lies wholly on the board. Throws if it is too large for it. */
  placeFor(frame: Box): Box {
    const { board } = this;
    if (!board) return frame;
    const bounds = boardBox(board);
    if (frame.width > bounds.width || frame.height > bounds.height) {
      throw new LifeError(
        `${frame.width}x${frame.height} cells do not fit on the ${describeSize(board)} board`,
      );
    }
    return nudgedInto(frame, bounds);
  }

  private memento(): Memento {
    const { pattern, selection, edition } = this;
    return { pattern, past: this.playback.timeline.past, selection, edition };
  }

  private show({ pattern, past, selection, edition }: Memento): void {
    this.playback.replace(pattern, past);
    this.current = new Observer(this.playback.universe, this.clock, pattern);
    this.edition = edition;
    this.select(selection);
  }
}
