import type { Board } from '../pattern/board.ts';
import type { Box, Point } from '../cells/geometry.ts';
import type { Turn } from '../cells/orientation.ts';
import type { Pattern } from '../pattern/pattern.ts';
import type { Clock } from '../util/clock.ts';
import { Playback, type PlaybackOptions } from '../playback/playback.ts';
import type { Raster, Viewport } from '../render/raster.ts';
import type { Universe } from '../engines/universe.ts';
import type { Analyst } from './analyst.ts';
import * as edits from './edits.ts';
import { type Button, Hand, type StampSource } from './hand.ts';
import { DEFAULT_HISTORY_BYTES } from './history.ts';
import { Sheet } from './sheet.ts';
import type { EditingState, EditorState } from './state.ts';
import type { ToolName } from './tools.ts';
import { Transport } from './transport.ts';

export type { Button };

export interface EditorOptions extends PlaybackOptions {
  readonly historyBytes?: number;
}

/** Users' text, from a file or typed. */
export type Notes = Pick<Pattern, 'name' | 'author' | 'comments'>;

/**
 * All that the browser and the terminal can ask of the work. It knows cells, not pixels or keys, and starts paused.
 * The `Sheet` keeps the pattern and its history, the `Hand` the tool or stamp, and the `Transport` runs time.
 *
 * `onChange` reports only what time brings, so redraw after each call too. A method that throws a LifeError
 * has left the work as it was.
 */
export class Editor {
  readonly playback: Playback;
  /** Undefined until `loadAnalyst` has been called. */
  analyst: Analyst | undefined;
  private readonly clock: Clock;
  private readonly onChange: () => void;
  private readonly sheet: Sheet;
  private readonly hand: Hand;
  private readonly transport: Transport;

  constructor(universe: Universe, options: EditorOptions) {
    this.clock = options.clock;
    this.onChange = options.onChange;
    this.playback = new Playback(universe, options);
    this.sheet = new Sheet(this.playback, options.clock, options.historyBytes ?? DEFAULT_HISTORY_BYTES);
    this.hand = new Hand(this.sheet);
    this.transport = new Transport(this.playback, this.sheet, this.hand);
  }

  /** Takes time in proportion to the pattern whenever that has changed, so ask once a frame. */
  state(): EditorState {
    const { analyst } = this;
    const { observer } = this.sheet;
    const { name, author, comments } = this.notes();
    const settled = analyst?.fate();
    const { universe, isPlaying, speed, rung, stretch, error, firstGeneration } = this.playback;
    return {
      ...observer.look(),
      name,
      author,
      comments,
      hasNotes: author !== undefined || comments.length > 0,
      rule: universe.rule.text,
      board: universe.board,
      isPlaying,
      speed,
      rung,
      stretch,
      error: error?.message,
      fate: observer.watcher.fate ?? settled,
      isFatePending: observer.watcher.isBusy,
      pausesWhenSettled: analyst?.pausesWhenSettled ?? false,
      analysisRevision: analyst?.revision(),
      firstGeneration,
      ...this.editing(),
    };
  }

  /** The part of the state that costs nothing to read. */
  editing(): EditingState {
    const { sheet, hand } = this;
    return {
      tool: hand.tool,
      drawState: hand.drawState,
      selection: sheet.selection,
      ghost: hand.floating?.frame ?? null,
      isStamping: hand.isStamping,
      canUndo: sheet.history.canUndo,
      canRedo: sheet.history.canRedo,
      edition: sheet.edition,
    };
  }

  /** As in `state`, but at no cost. */
  get edition(): number {
    return this.sheet.edition;
  }

  /** They can be megabytes long, so they are no part of `state`. */
  notes(): Notes {
    return this.playback.universe.notes;
  }

  /** The raster is kept for the next call, so do not change it or give its buffers away. */
  view(viewport: Viewport): Raster {
    return this.sheet.observer.view(viewport);
  }

  /** The cells that follow the pointer, pixel for pixel over `view`. */
  ghostView(viewport: Viewport): Raster | null {
    return this.hand.floating?.view(viewport) ?? null;
  }

  /** The present moment, with any cells that are being moved. */
  snapshot(): Pattern {
    const { lifted } = this.hand;
    return lifted ? { ...this.sheet.pattern, cells: lifted.laidOnSheet() } : this.sheet.pattern;
  }

  /** The selection, or else everything, for a clipboard. */
  copy(): Pattern {
    return edits.excerpt(this.sheet);
  }

  /** Its code is loaded only now, so that an editor starts without it. */
  async loadAnalyst(): Promise<Analyst> {
    const { Analyst } = await import('./analyst.ts');
    return (this.analyst ??= new Analyst(this, this.clock, this.onChange));
  }

  // The pointer. A drag is a segment from the last cell, so a fast one leaves no gaps.

  press(cell: Point, button: Button): void {
    this.hand.press(cell, button);
  }

  /** With or without a button down. */
  moveTo(cell: Point): void {
    this.hand.moveTo(cell);
  }

  release(): void {
    this.hand.release();
  }

  useTool(tool: ToolName): void {
    this.hand.useTool(tool);
  }

  /** Takes up the draw tool with this state, which must be one of the rule's, and not 0. */
  drawWith(state: number): void {
    this.hand.drawWith(state);
  }

  /**
   * Holds these cells by their middle at `at`, until a press lays them down: once, or at every press. States that
   * the present rule lacks are converted.
   */
  pickUp(source: StampSource, at: Point, repeats: boolean): void {
    this.hand.pickUp(source, at, repeats);
  }

  /** Changes to the stamp's own rule, and holds it still, now with all its states. */
  switchToStampRule(): void {
    this.hand.switchToStampRule();
  }

  /** Puts away the stamp, or else the selection, or else stops the run. */
  cancel(): void {
    this.release();
    if (this.hand.isStamping) this.hand.putDown();
    else if (this.sheet.selection && !this.playback.stretch) this.sheet.select(null);
    else this.pause();
  }

  // Edits.

  select(box: Box | null): void {
    this.release();
    this.sheet.select(box);
  }

  /** The board, or the live cells where it is infinite or huge. */
  selectAll(): void {
    this.useTool('select');
    this.sheet.select(edits.wholeOf(this.sheet.board) ?? this.sheet.pattern.cells.box);
  }

  /** Empties the selection. Without one it empties everything, and pauses at generation 0. */
  clear(): void {
    this.release();
    if (!this.sheet.selection) this.pause();
    edits.clear(this.sheet);
  }

  /** Turns the stamp, or else the selection, or else everything. */
  turn(turn: Turn): void {
    if (this.hand.floating) this.hand.floating.turn(turn);
    else edits.turnChosen(this.sheet, turn);
  }

  /** Moves the selection, or else everything. */
  nudge(dx: bigint, dy: bigint): void {
    this.release();
    edits.moveChosen(this.sheet, dx, dy);
  }

  /** Fills the selection, or else the board, or else `fallback`. `density` runs from 0 to 1. */
  fillRandomly(density: number, seed: string, fallback: Box): void {
    this.release();
    edits.fillRandomly(this.sheet, density, seed, fallback);
  }

  /** Any spelling. The board stays unless the text names one. States that the new rule lacks are converted. */
  setRule(text: string): void {
    this.hand.putDown();
    edits.setRule(this.sheet, text);
  }

  /** How many live cells `setBoard` would drop. Ask the user first if any. */
  cellsLostTo(board: Board | null): bigint {
    const { cells } = this.snapshot();
    return cells.population - edits.fittedTo(cells, board).population;
  }

  setBoard(board: Board | null): void {
    this.hand.putDown();
    this.sheet.change({ board, cells: edits.fittedTo(this.sheet.pattern.cells, board) });
  }

  setNotes(notes: Notes): void {
    this.release();
    this.sheet.change(notes);
  }

  /** Pauses, and replaces the work. An undo brings it back. */
  open(pattern: Pattern, past: readonly Pattern[] = []): void {
    this.hand.putDown();
    this.sheet.open(pattern, past);
    this.pause();
  }

  travel(direction: 'undo' | 'redo'): void {
    this.release();
    this.pause();
    const { board, rule } = this.sheet;
    this.sheet.travel(direction);
    if (this.sheet.board !== board || this.sheet.rule !== rule) this.hand.putDown();
  }

  // Time. Each run, step and journey is an undo step.

  togglePlaying(): void {
    this.transport.togglePlaying();
  }

  /** Also cancels a long step, at the generation that it has reached. */
  pause(): void {
    this.transport.pause();
  }

  step(generations = 1n): void {
    this.transport.step(generations);
  }

  /** Steps smoothly, whatever the speed, for as long as a key is held. Repeated calls change nothing. */
  hold(isHeld: boolean): void {
    if (isHeld) this.transport.hold();
    else this.transport.letGo();
  }

  /** Forward or back. Before `firstGeneration` it throws. */
  goTo(generation: bigint): void {
    this.transport.goTo(generation);
  }

  stepBack(): void {
    this.transport.stepBack();
  }

  reset(): void {
    this.goTo(this.playback.firstGeneration);
  }

  /** Moves along the ladder of speeds: up is faster. */
  changeSpeed(rungs: number): void {
    this.playback.changeSpeed(rungs);
  }
}
