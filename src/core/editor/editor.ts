import type { AgeTree } from '../ages/tree.ts';
import type { Board } from '../pattern/board.ts';
import type { Box, Point } from '../cells/geometry.ts';
import type { Turn } from '../cells/orientation.ts';
import { difference, union } from '../cells/transform.ts';
import type { AsyncOptions } from '../util/background.ts';
import { counted, shortCount } from '../util/text.ts';
import type { Pattern } from '../pattern/pattern.ts';
import { Playback, type PlaybackOptions } from '../playback/playback.ts';
import type { Script } from '../playback/script.ts';
import type { Raster, Viewport } from '../render/raster.ts';
import { parseRuleAndBoard, type RuleAndBoard } from '../pattern/suffix.ts';
import type { RuleLookup } from '../rules/lookup.ts';
import { lookupWith } from './document/rule-lookup.ts';
import type { Rule } from '../rules/rule.ts';
import type { Universe } from '../engines/universe.ts';
import type { Analyst, Question, Report } from './analysis/analyst.ts';
import type { AgeKeeper } from './document/age-keeper.ts';
import { Document, type DocumentOptions, type Notes } from './document/document.ts';
import * as edits from './document/edits.ts';
import { fittedTo, sameSetting, wholeBoardBox } from './document/fitting.ts';
import * as moves from './document/moves.ts';
import type { Edit } from './document/past.ts';
import type { SolverJob } from './document/solving.ts';
import { DocumentScript } from './document/script.ts';
import type { EditorState, EditorStatus, News } from './state.ts';
import { Clipboard } from './tools/clipboard.ts';
import { ToolState } from './tools/tool-state.ts';
import { RunControls } from './run-controls.ts';

export interface EditorOptions extends Omit<PlaybackOptions, 'pauseAt' | 'script'>, DocumentOptions {
  /** Starts playing, with no undo step, which would copy the pattern before the first frame. */
  readonly autoplay?: boolean;
  /** Whether LifeViewer's commands in the comments count. */
  readonly followsScript?: boolean;
  /** Finds the file of a rule that is typed, or named in a paste. */
  readonly findRule?: RuleLookup | undefined;
  /** Given the import of code that is loaded on demand, to explain its failure. */
  readonly onImport?: <Code>(importing: Promise<Code>) => Promise<Code>;
}

/**
 * A document with its tools and its playback. It knows cells, not pixels or keys. Front ends call its methods,
 * and those of `tools`, `clipboard` and `run`, through a `Session`.
 *
 * `onChange` reports only steps and analysis, so redraw after each call too. A method that throws a LifeError
 * has left the document as it was.
 */
export class Editor {
  readonly document: Document;
  readonly playback: Playback;
  readonly tools: ToolState;
  readonly clipboard: Clipboard;
  readonly run: RunControls;
  isDisposed = false;
  private readonly options: EditorOptions;
  /** Its code is loaded at the first question, so that an editor starts without it. */
  private analyst: Analyst | undefined;
  private readonly scripted: DocumentScript | undefined;
  private showsAges = false;
  private news: (News & { readonly editVersion: number }) | undefined;

  constructor(universe: Universe, options: EditorOptions) {
    this.options = options;
    this.document = new Document(universe, options, {
      onReplace: () => this.playback.restart(),
      onRewind: () =>
        this.tell(
          `the run went back to generation ${shortCount(this.document.generation)}, where that stroke began`,
          false,
        ),
      onDrop: (dropped, cells) => this.tell(describeDrop(dropped, cells), true),
    });
    this.scripted = options.followsScript ? new DocumentScript(this.document) : undefined;
    this.playback = new Playback(this.document, {
      ...options,
      pauseAt: () => this.analyst?.pauseAt(),
      script: () => this.scripted?.forPlay() ?? null,
    });
    this.tools = new ToolState(this.document, () => this.pausing(true, () => undefined));
    this.clipboard = new Clipboard(this.document, this.tools, options.findRule);
    this.run = new RunControls(this.playback, this.document, this.tools);
    if (options.autoplay) this.playback.play();
  }

  /** Stops all that runs in the background. */
  dispose(): void {
    this.isDisposed = true;
    this.run.pause();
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
    const { generation, firstGeneration, rule, board, selection, canUndo, canRedo, editVersion, replayed } =
      this.document;
    const { tool, drawState, floating, isStamping, pasteMode, placement, span, symmetry } = this.tools;
    const { isPlaying, isFinished, speed, speedLevel, advance, error } = this.playback;
    const document = { generation, firstGeneration, rule: rule.text, board, selection, canUndo, canRedo };
    const playback = { isPlaying, isFinished, speed, speedLevel, error: error?.message };
    const tools = { tool, drawState, isStamping, pasteMode, placement, span, symmetry };
    return {
      ...document,
      ...playback,
      ...tools,
      editVersion,
      showsAges: this.showsAges,
      news: this.news?.editVersion === editVersion ? this.news : undefined,
      advance: advance && { ...advance, reached: generation, ...replayed },
      ghost: floating?.frame ?? null,
      stampPointer: isStamping ? floating?.pointer : undefined,
    };
  }

  rule(): Rule {
    return this.document.rule;
  }

  /** The same object until the comments change. */
  script(): Script | null {
    return this.scripted?.read() ?? null;
  }

  /** They can be megabytes long, so they are no part of `state`. */
  notes(): Notes {
    return this.document.notes;
  }

  /** The raster is kept for the next call, so do not change it or give its buffers away. */
  raster(viewport: Viewport): Raster {
    const raster = this.document.current.view(viewport);
    return this.document.ages?.withAges(raster) ?? raster;
  }

  /** The cells that are not yet put down, pixel for pixel over `raster`. */
  ghostRaster(viewport: Viewport): Raster | null {
    return this.tools.ghost(viewport);
  }

  stateAt(cell: Point): number {
    return this.document.current.stateAt(cell);
  }

  /** The pattern, with any cells that are being moved. */
  snapshot(): Pattern {
    const { lifted } = this.tools;
    return lifted ? { ...this.document.pattern, cells: lifted.merged() } : this.document.pattern;
  }

  // Ages.

  /** From when this resolves, rasters carry the ages that are known. It is no edit, and no undo step. */
  async showAges(isOn: boolean): Promise<void> {
    this.showsAges = isOn;
    if (!isOn) return this.document.setAges(undefined);
    try {
      const Keeper = await this.loadAgeKeeper();
      if (this.showsAges) this.document.setAges(this.document.agesFrom(Keeper));
    } catch (error) {
      this.showsAges = false;
      throw error;
    }
  }

  /** A snapshot, and the ages that came before it, for a picture. They need not be shown. */
  async snapshotWithAges(): Promise<{ pattern: Pattern; agesBefore: AgeTree | undefined }> {
    const Keeper = await this.loadAgeKeeper();
    return { pattern: this.snapshot(), agesBefore: this.document.agesFrom(Keeper).before };
  }

  private async loadAgeKeeper(): Promise<typeof AgeKeeper> {
    return (await this.loaded(import('./document/age-keeper.ts'))).AgeKeeper;
  }

  // Edits.

  /** Takes back a drag, or else puts away the stamp or the ruler, or else the selection, or else stops the run. */
  cancel(): void {
    const { tools } = this;
    if (tools.isDragging) tools.cancelDrag();
    else if (tools.isStamping || tools.span) tools.end();
    else if (this.document.selection && !this.playback.advance) this.document.select(null);
    else this.run.pause();
  }

  select(box: Box | null): void {
    this.tools.interrupt();
    this.document.select(box);
  }

  /** The board, or the live cells where it is infinite or huge. */
  selectAll(): void {
    this.tools.useTool('select');
    this.document.select(wholeBoardBox(this.document.board) ?? this.document.pattern.cells.box);
  }

  /** Empties the selection. Without one it empties everything, and pauses at generation 0. */
  clear(): void {
    this.tools.interrupt();
    const hasSelection = this.document.selection !== null;
    this.pausing(!hasSelection, () => edits.clear(this.document));
  }

  /** Turns the stamp, or else the selection, or else everything. */
  turn(turn: Turn): void {
    if (this.tools.floating) this.tools.floating.turn(turn);
    else this.moving(() => moves.turnChosen(this.document, turn));
  }

  /** Moves the stamp, or else the selection, or else everything. */
  nudge(dx: bigint, dy: bigint): void {
    if (this.tools.floating) this.tools.floating.nudge(dx, dy);
    else this.moving(() => moves.moveChosen(this.document, dx, dy));
  }

  /** Advances the stamp, or else the selection, by one generation, as if nothing else were there. */
  advancePiece(): void {
    if (this.tools.floating) this.tools.floating.advance();
    else this.moving(() => moves.advanceSelection(this.document));
  }

  /** Takes back the last `advancePiece` of a stamp. For a selection, that is an undo. */
  retreatPiece(): void {
    this.tools.floating?.retreat();
  }

  /** As `solveChosen`. */
  async solve(job: SolverJob, options: AsyncOptions<string>): Promise<string> {
    this.tools.interrupt();
    this.run.pause();
    return (await this.loaded(import('./document/solving.ts'))).solveChosen(this.document, job, options);
  }

  /** Fills the selection, or else the board, or else `fallback`. `density` runs from 0 to 1. */
  fillRandomly(density: number, seed: string, fallback: Box): void {
    this.tools.interrupt();
    edits.fillRandomly(this.document, density, seed, fallback);
  }

  /** Any spelling, or else the stamp's rule. The board stays unless the text names one. May return a warning. */
  setRule(text?: string): string | undefined {
    if (text === undefined) return this.tools.switchToStampRule();
    const given = this.readRule(text);
    this.tools.end();
    return edits.setRule(this.document, given);
  }

  /** Throws as `setRule` would for the text. A rule file is read afresh, in case it has been changed. */
  readRule(text: string): RuleAndBoard {
    return parseRuleAndBoard(text, lookupWith([this.document.rule], this.options.findRule, 'lookup'));
  }

  /** How many live cells would lie off this board. */
  cellsLostTo(board: Board | null): bigint {
    const { cells } = this.snapshot();
    return cells.population - fittedTo(cells, board).population;
  }

  /**
   * Returns 0 if the board is set, and otherwise how many cells it would drop, for the user to confirm. It then
   * pauses, so that the count still holds when the answer comes.
   */
  setBoard(board: Board | null, isConfirmed = false): bigint {
    const lost = isConfirmed ? 0n : this.cellsLostTo(board);
    if (lost > 0n) {
      this.run.pause();
      return lost;
    }
    this.tools.end();
    this.document.change({ board, cells: fittedTo(this.document.pattern.cells, board) });
    return 0n;
  }

  setNotes(notes: Notes): void {
    this.tools.interrupt();
    this.document.setNotes(notes);
  }

  /** Returns the box of the cells that it changed, unless it changed the generation, the rule or the board. */
  undoOrRedo(direction: 'undo' | 'redo'): Box | null | 'everything' {
    const { document, playback } = this;
    const isRunning = playback.isPlaying || playback.advance !== undefined;
    const isUnbegun = (this.tools.isDragging && this.tools.span) || (isRunning && document.isStepEmpty);
    this.tools.interrupt();
    this.run.pause();
    // A shape or a run that has yet to change anything is all there is to undo.
    if (isUnbegun && direction === 'undo') return null;
    const before = document.pattern;
    document.undoOrRedo(direction);
    const after = document.pattern;
    if (!sameSetting(before, after)) this.tools.end();
    if (!sameSetting(before, after) || before.generation !== after.generation) return 'everything';
    return union(difference(before.cells, after.cells), difference(after.cells, before.cells)).box;
  }

  /** Undoes the last edit, and any runs since. */
  undoEdit(): void {
    const { document } = this;
    const { editVersion } = document;
    while (document.canUndo && document.editVersion === editVersion) this.undoOrRedo('undo');
  }

  /** A step would put a floating selection down, so moving one pauses. */
  private moving(move: () => void): void {
    this.tools.interrupt();
    this.pausing(this.document.selection !== null, move);
  }

  private pausing(pauses: boolean, edit: () => void): void {
    const { advance } = this.playback;
    edit();
    if (!pauses) return;
    this.run.pause();
    if (advance?.kind === 'go-to')
      this.tell(`this edit stopped the run on its way to generation ${shortCount(advance.to)}`, false);
  }

  private tell(text: string, isLoss: boolean): void {
    const number = (this.news?.number ?? 0) + 1;
    this.news = { number, text, isLoss, editVersion: this.document.editVersion };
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

  async find(apgcode?: string): Promise<Box | undefined> {
    return (await this.loadAnalyst()).find(apgcode);
  }

  /** Returns whether play now pauses when the pattern settles. */
  async togglePauseWhenSettled(): Promise<boolean> {
    const analyst = await this.loadAnalyst();
    analyst.pauseWhenSettled(!analyst.pausesWhenSettled);
    return analyst.pausesWhenSettled;
  }

  private async loadAnalyst(): Promise<Analyst> {
    const { Analyst } = await this.loaded(import('./analysis/analyst.ts'));
    return (this.analyst ??= new Analyst(this, this.options.clock, this.options.onChange));
  }

  private async loaded<Code>(importing: Promise<Code>): Promise<Code> {
    const code = await (this.options.onImport?.(importing) ?? importing);
    if (this.isDisposed) throw new Error('the editor is closed');
    return code;
  }
}

function describeDrop(edits: readonly Edit[], cells: bigint): string {
  const [first, last] = [edits.at(0), edits.at(-1)].map((edit) => edit && shortCount(edit.generation));
  const dropped = [
    first &&
      (first === last ? `your edit at generation ${first}` : `your edits at generations ${first} to ${last}`),
    cells > 0n && `${counted(cells, 'cell', shortCount)} that the present rule and board cannot hold`,
  ];
  return `going back dropped ${dropped.filter(Boolean).join(', and ')}`;
}
