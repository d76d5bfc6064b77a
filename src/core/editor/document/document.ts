import { LifeError } from '../../util/errors.ts';
import { type Board, boardBox, describeSize } from '../../pattern/board.ts';
import { type Box, containsPoint, intersection, nudgedInto, type Point } from '../../cells/geometry.ts';
import { Universe, type UniverseOptions } from '../../engines/universe.ts';
import { createPattern, type Pattern } from '../../pattern/pattern.ts';
import type { Clock } from '../../util/clock.ts';
import type { Runnable } from '../../playback/playback.ts';
import type { Rule } from '../../rules/rule.ts';
import { History, type UndoEntry } from './history.ts';
import { Timeline } from './timeline.ts';
import { UniverseCache } from './universe-cache.ts';

/** Users' text, from a file or typed. */
export type Notes = Pick<Pattern, 'name' | 'author' | 'comments'>;

export interface DocumentOptions {
  readonly clock: Clock;
  readonly historyBytes?: number | undefined;
  /** For the universes that replace the first. */
  readonly universeOptions?: UniverseOptions | undefined;
}

/** A pattern with its notes, selection, undo history and running universe. Nothing else changes any of them. */
export class Document implements Runnable {
  private readonly options: DocumentOptions;
  private readonly onReplace: () => void;
  private readonly history: History;
  private timeline: Timeline;
  private cache: UniverseCache | undefined;
  private ownNotes: Notes;
  private selected: Box | null = null;
  private version = 0;
  private lastVersion = 0;

  /** Takes the universe over. `onReplace` is called when an edit or an undo has made a new one. */
  constructor(universe: Universe, options: DocumentOptions, onReplace: () => void) {
    this.options = options;
    this.onReplace = onReplace;
    this.history = new History(options.historyBytes);
    this.timeline = new Timeline(universe, options.clock);
    this.ownNotes = universe.notes;
  }

  /** Reads the universe as it is now. */
  get current(): UniverseCache {
    return (this.cache ??= new UniverseCache(this.timeline.universe, this.options.clock));
  }

  get pattern(): Pattern {
    return { ...this.current.snapshot(), ...this.notes };
  }

  /** They belong to no generation, so going back keeps them. */
  get notes(): Notes {
    return this.ownNotes;
  }

  get selection(): Box | null {
    return this.selected;
  }

  /** 0 at first, and new after each edit. Running leaves it alone, and an undo brings the earlier one back. */
  get editVersion(): number {
    return this.version;
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  get generation(): bigint {
    return this.timeline.universe.generation;
  }

  get firstGeneration(): bigint {
    return this.timeline.firstGeneration;
  }

  /** The start of the run, and each generation at which it was edited. */
  get past(): readonly Pattern[] {
    return this.timeline.past;
  }

  get rule(): Rule {
    return this.timeline.universe.rule;
  }

  get board(): Board | null {
    return this.timeline.universe.board;
  }

  /** The cells of the board, or null on the unbounded plane. */
  get bounds(): Box | null {
    return this.board && boardBox(this.board);
  }

  get isHexagonal(): boolean {
    return this.rule.lattice === 'hexagonal';
  }

  advanceTo(generation: bigint, shouldStop: () => boolean): boolean {
    return this.timeline.advanceTo(generation, shouldStop);
  }

  rewind(generation: bigint): void {
    this.timeline.rewind(generation, this.options.universeOptions);
    this.cache = undefined;
    this.select(this.selection);
  }

  /** Starts an undo step, for changes that follow. */
  beginStep(): void {
    this.history.record(this.undoEntry());
  }

  /** Sets cells within the current undo step. Those off the board are passed over. */
  setCells(points: Iterable<Point>, state: number): void {
    const { bounds } = this;
    this.version = ++this.lastVersion;
    this.cache = undefined;
    this.timeline.noteEdit();
    for (const point of points) {
      if (!bounds || containsPoint(bounds, point)) this.timeline.universe.set(point.x, point.y, state);
    }
  }

  /** Changes parts of the pattern, as an undo step of its own. If they are refused, nothing changes. */
  change(parts: Partial<Pattern>, selection = this.selection): void {
    const before = this.undoEntry();
    this.amend(parts, selection);
    this.history.record(before);
  }

  /** As `change`, within the current undo step. */
  amend(parts: Partial<Pattern>, selection = this.selection): void {
    const pattern = createPattern({ ...this.pattern, ...parts });
    this.replace({ pattern, past: this.past, selection, editVersion: ++this.lastVersion });
  }

  /** Starts afresh from another pattern, as an undo step. */
  open(pattern: Pattern, past: readonly Pattern[] = []): void {
    const before = this.undoEntry();
    this.replace({ pattern, past, selection: null, editVersion: ++this.lastVersion });
    this.history.record(before);
  }

  /** As `open`, for what was stored: it is neither an edit nor an undo step. */
  restore(pattern: Pattern, past: readonly Pattern[]): void {
    this.replace({ pattern, past, selection: null, editVersion: this.version });
  }

  undoOrRedo(direction: 'undo' | 'redo'): void {
    this.history.undoOrRedo(direction, this.undoEntry(), (entry) => this.replace(entry));
  }

  /** Selects the part of `box` that lies on the board. */
  select(box: Box | null): void {
    const { bounds } = this;
    this.selected = box && bounds ? intersection(box, bounds) : box;
  }

  /** `frame`, moved as little as will put it wholly on the board. Throws if it is too large for it. */
  fittedOnBoard(frame: Box): Box {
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

  private undoEntry(): UndoEntry {
    const { pattern, past, selection, editVersion } = this;
    return { pattern, past, selection, editVersion };
  }

  private replace({ pattern, past, selection, editVersion }: UndoEntry): void {
    const { clock, universeOptions } = this.options;
    const universe = new Universe(pattern, universeOptions);
    this.timeline = new Timeline(universe, clock, past);
    this.cache = new UniverseCache(universe, clock, pattern);
    this.ownNotes = universe.notes;
    this.version = editVersion;
    this.select(selection);
    this.onReplace();
  }
}
