import { powerOfTwo } from '../util/bits.ts';
import type { Board } from '../pattern/board.ts';
import { type Box, boxBetween, type Point } from '../cells/geometry.ts';
import type { Turn } from '../cells/orientation.ts';
import type { Pattern } from '../pattern/pattern.ts';
import { Playback, type PlaybackOptions } from '../playback/playback.ts';
import type { Raster, Viewport } from '../render/raster.ts';
import type { Rule } from '../rules/rule.ts';
import type { Universe } from '../engines/universe.ts';
import type { Analyst, Question, Report } from './analysis/analyst.ts';
import { Document, type DocumentOptions, type Notes } from './document/document.ts';
import * as edits from './document/edits.ts';
import type { EditorState, EditorStatus } from './state.ts';
import { Clipboard, type Copied, type Pasted, type PasteOptions } from './tools/clipboard.ts';
import { type Button, ToolState } from './tools/tool-state.ts';
import type { ToolName } from './tools/tools.ts';
import { Transport } from './transport.ts';

export interface EditorOptions extends Omit<PlaybackOptions, 'pauseAt'>, DocumentOptions {
  /** Starts playing, with no undo step, which would copy the pattern before the first frame. */
  readonly autoplay?: boolean;
  /** Given the import of the analysis code, to explain its failure. */
  readonly onImport?: <Code>(importing: Promise<Code>) => Promise<Code>;
}

/**
 * A document with its tools and its playback. It knows cells, not pixels or keys. Front ends call its methods
 * through a `Session`.
 *
 * `onChange` reports only what time brings, so redraw after each call too. A method that throws a LifeError
 * has left the document as it was.
 */
export class Editor {
  readonly document: Document;
  readonly playback: Playback;
  private readonly options: EditorOptions;
  private readonly tools: ToolState;
  private readonly clipboard: Clipboard;
  private readonly transport: Transport;
  /** Its code is loaded at the first question, so that an editor starts without it. */
  private analyst: Analyst | undefined;
  /** The other corner of the selection that the cursor is making. It holds while that selection does. */
  private anchor: { readonly cell: Point; readonly selection: Box | null } | undefined;
  private isDisposed = false;

  constructor(universe: Universe, options: EditorOptions) {
    this.options = options;
    this.document = new Document(universe, options, () => this.playback.restart());
    this.playback = new Playback(this.document, { ...options, pauseAt: () => this.analyst?.pauseAt() });
    this.tools = new ToolState(this.document);
    this.clipboard = new Clipboard(this.document, this.tools);
    this.transport = new Transport(this.playback, this.document, this.tools);
    if (options.autoplay) this.playback.play();
  }

  /** Stops all that runs in the background. */
  dispose(): void {
    this.isDisposed = true;
    this.pause();
    this.analyst?.dispose();
  }

  // Reading.

  /** Takes time in proportion to the pattern whenever that has changed, so ask once a frame. */
  state(): EditorState {
    const { analyst } = this;
    const { current, notes } = this.document;
    const settled = analyst?.fate();
    return {
      ...current.summary(),
      ...this.status(),
      name: notes.name,
      hasNotes: notes.author !== undefined || notes.comments.length > 0,
      fate: current.watcher.fate ?? settled,
      isFatePending: current.watcher.isBusy,
      pausesWhenSettled: analyst?.pausesWhenSettled ?? false,
      analysisRevision: analyst?.revision(),
    };
  }

  status(): EditorStatus {
    const { generation, firstGeneration, rule, board, selection, canUndo, canRedo, editVersion } =
      this.document;
    const { tool, drawState, floating, isStamping } = this.tools;
    const { isPlaying, isFinished, speed, speedLevel, advance, error } = this.playback;
    const document = { generation, firstGeneration, rule: rule.text, board, selection, canUndo, canRedo };
    const playback = { isPlaying, isFinished, speed, speedLevel, advance, error: error?.message };
    return {
      ...document,
      editVersion,
      ...playback,
      tool,
      drawState,
      ghost: floating?.frame ?? null,
      isStamping,
    };
  }

  rule(): Rule {
    return this.document.rule;
  }

  /** They can be megabytes long, so they are no part of `state`. */
  notes(): Notes {
    return this.document.notes;
  }

  /** The raster is kept for the next call, so do not change it or give its buffers away. */
  view(viewport: Viewport): Raster {
    return this.document.current.view(viewport);
  }

  /** The cells that follow the pointer, pixel for pixel over `view`. */
  ghostView(viewport: Viewport): Raster | null {
    return this.tools.floating?.view(viewport) ?? null;
  }

  stateAt({ x, y }: Point): number {
    return this.view({ left: x, top: y, width: 1, height: 1, zoom: 0 }).states[0];
  }

  /** The pattern, with any cells that are being moved. */
  snapshot(): Pattern {
    const { lifted } = this.tools;
    return lifted ? { ...this.document.pattern, cells: lifted.merged() } : this.document.pattern;
  }

  // The pointer and the cursor. A drag is a segment from the last cell, so a fast one leaves no gaps.

  press(cell: Point, button: Button): void {
    this.tools.press(cell, button);
  }

  /** With or without a button down. */
  moveTo(cell: Point): void {
    this.tools.moveTo(cell);
  }

  release(): void {
    this.tools.release();
  }

  /** Moves the floating cells, or else may extend the selection. */
  moveCursor(from: Point, to: Point, selects: boolean): void {
    if (this.tools.floating) return this.moveTo(to);
    const anchor = this.anchor?.selection === this.document.selection ? this.anchor.cell : from;
    if (selects) this.select(boxBetween(anchor, to));
    this.anchor = selects ? { cell: anchor, selection: this.document.selection } : undefined;
  }

  useTool(tool: ToolName): void {
    this.tools.useTool(tool);
  }

  /** Chooses the draw tool with this state, which must be one of the rule's, and not 0. */
  drawWith(state: number): void {
    this.tools.drawWith(state);
  }

  /** Goes round the states that can be drawn. */
  stepDrawState(steps: number): void {
    const count = this.document.rule.states - 1;
    this.drawWith(1 + ((this.tools.drawState - 1 + steps + count) % count));
  }

  /** Puts away the stamp, or else the selection, or else stops the run. */
  cancel(): void {
    this.release();
    if (this.tools.isStamping) this.tools.end();
    else if (this.document.selection && !this.playback.advance) this.document.select(null);
    else this.pause();
  }

  // Edits.

  select(box: Box | null): void {
    this.release();
    this.document.select(box);
  }

  /** The board, or the live cells where it is infinite or huge. */
  selectAll(): void {
    this.useTool('select');
    this.document.select(edits.wholeOf(this.document.board) ?? this.document.pattern.cells.box);
  }

  /** Copies the selection, or else everything. Only a selection is cut. Past `mostCells` there is no RLE. */
  copy(isCut: boolean, mostCells?: bigint): Copied {
    return this.clipboard.copy(isCut, mostCells);
  }

  /** Makes a stamp, centred at `at`, in the states of the present rule. Undefined if there is nothing to paste. */
  paste(at: Point, options: PasteOptions): Pasted | undefined {
    return this.clipboard.paste(at, options);
  }

  /** Empties the selection. Without one it empties everything, and pauses at generation 0. */
  clear(): void {
    this.release();
    if (!this.document.selection) this.pause();
    edits.clear(this.document);
  }

  /** Turns the stamp, or else the selection, or else everything. */
  turn(turn: Turn): void {
    if (this.tools.floating) this.tools.floating.turn(turn);
    else edits.turnChosen(this.document, turn);
  }

  /** Moves the selection, or else everything. */
  nudge(dx: bigint, dy: bigint): void {
    this.release();
    edits.moveChosen(this.document, dx, dy);
  }

  /** Fills the selection, or else the board, or else `fallback`. `density` runs from 0 to 1. */
  fillRandomly(density: number, seed: string, fallback: Box): void {
    this.release();
    edits.fillRandomly(this.document, density, seed, fallback);
  }

  /** Any spelling, or else the stamp's rule. The board stays unless the text names one. May return a warning. */
  setRule(text?: string): string | undefined {
    if (text === undefined) return this.tools.switchToStampRule();
    this.tools.end();
    return edits.setRule(this.document, text);
  }

  /** How many live cells would lie off this board. */
  cellsLostTo(board: Board | null): bigint {
    const { cells } = this.snapshot();
    return cells.population - edits.fittedTo(cells, board).population;
  }

  /**
   * Returns 0 if the board is set. Otherwise it returns how many cells that would drop, and pauses, so that the
   * count still holds when the user confirms.
   */
  setBoard(board: Board | null, isConfirmed = false): bigint {
    const lost = isConfirmed ? 0n : this.cellsLostTo(board);
    if (lost > 0n) {
      this.pause();
    } else {
      this.tools.end();
      this.document.change({ board, cells: edits.fittedTo(this.document.pattern.cells, board) });
    }
    return lost;
  }

  setNotes(notes: Notes): void {
    this.release();
    this.document.change(notes);
  }

  /** Pauses, and replaces the pattern. An undo brings it back. */
  open(pattern: Pattern, past: readonly Pattern[] = []): void {
    this.tools.end();
    this.document.open(pattern, past);
    this.pause();
  }

  undoOrRedo(direction: 'undo' | 'redo'): void {
    this.release();
    this.pause();
    const { board, rule } = this.document;
    this.document.undoOrRedo(direction);
    if (this.document.board !== board || this.document.rule !== rule) this.tools.end();
  }

  // Time. Each run, step and go-to is an undo step.

  togglePlaying(): void {
    this.transport.togglePlaying();
  }

  /** Also cancels a long step, at the generation that it has reached. */
  pause(): void {
    this.transport.pause();
  }

  /** One generation, or as many as play takes at a time. */
  step(isAtSpeed = false): void {
    this.transport.step(powerOfTwo(isAtSpeed ? this.playback.speed.exponent : 0));
  }

  /** Steps smoothly, whatever the speed, for as long as a key is held. Repeated calls change nothing. */
  hold(isHeld: boolean): void {
    if (isHeld) this.transport.hold();
    else this.transport.endHold();
  }

  /** Forward or back. Before `firstGeneration` it throws. */
  goTo(generation: bigint): void {
    this.transport.goTo(generation);
  }

  stepBack(): void {
    this.transport.stepBack();
  }

  reset(): void {
    this.goTo(this.document.firstGeneration);
  }

  /** Positive is faster. Counted from the level `from`, which by default is the present one. */
  changeSpeed(levels: number, from = this.playback.speedLevel): void {
    this.playback.changeSpeed(from + levels - this.playback.speedLevel);
  }

  // Analysis. `Analyst` describes these. Each waits for its code, so that they keep their order.

  /** Without a question, it only drops the last one. */
  async ask(question?: Question): Promise<void> {
    try {
      const analyst = await this.loadAnalyst();
      if (question) analyst.ask(question);
      else analyst.cancel();
    } catch (error) {
      if (question) throw error;
    }
  }

  async report(): Promise<Report | undefined> {
    return (await this.loadAnalyst()).report();
  }

  async find(apgcode: string): Promise<Box | undefined> {
    return (await this.loadAnalyst()).find(apgcode);
  }

  /** Returns whether play now pauses when the pattern settles. */
  async togglePausing(): Promise<boolean> {
    const analyst = await this.loadAnalyst();
    analyst.pauseWhenSettled(!analyst.pausesWhenSettled);
    return analyst.pausesWhenSettled;
  }

  private async loadAnalyst(): Promise<Analyst> {
    const { clock, onChange, onImport = (importing) => importing } = this.options;
    const { Analyst } = await onImport(import('./analysis/analyst.ts'));
    if (this.isDisposed) throw new Error('the editor is closed');
    return (this.analyst ??= new Analyst(this, clock, onChange));
  }
}
