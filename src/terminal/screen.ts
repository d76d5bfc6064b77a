import { basename } from 'node:path';
import type { Report } from '../core/editor/analysis/analyst.ts';
import { COMMANDS, type SystemClipboard } from '../core/editor/commands/commands.ts';
import { Editor } from '../core/editor/editor.ts';
import { Reseeder } from '../core/editor/reseeder.ts';
import { localSession, type Session } from '../core/editor/session.ts';
import type { RuleLookup } from '../core/rules/lookup.ts';
import type { SoupSeries } from '../core/playback/soup-series.ts';
import { LifeError } from '../core/util/errors.ts';
import { LIMITS, pastLimit } from '../core/util/limits.ts';
import type { Universe, UniverseOptions } from '../core/engines/universe.ts';
import type { Dialog } from './dialogs/dialog.ts';
import { NewsLine } from './dialogs/news-line.ts';
import { Overlay } from './dialogs/overlay.ts';
import { FramePainter } from './drawing/frame-painter.ts';
import { type Style, TerminalView } from './drawing/view.ts';
import { terminalClipboard } from './editing/clipboard.ts';
import type { TerminalControls } from './editing/controls.ts';
import { TerminalCursor } from './editing/cursor.ts';
import { KEYS } from './editing/keys.ts';
import { Mouse } from './editing/mouse.ts';
import { Saver, type Store } from './editing/saver.ts';
import { roomForSoup } from './soup-room.ts';
import { actionFor } from './tty/bindings.ts';
import type { Canvas } from './tty/canvas.ts';
import { nodeClock } from './tty/clock.ts';
import { linesOf } from './tty/diff.ts';
import { FramePacer } from './tty/frame-pacer.ts';
import { chordOf, type InputEvent } from './tty/input.ts';
import { STATUS_AFTER, Terminal } from './tty/terminal.ts';

export interface ScreenOptions {
  readonly title: string;
  readonly intervalMs: number;
  /** End after so many more generations. */
  readonly generations?: bigint | undefined;
  readonly style: Style;
  /** Start paused, with the cursor. */
  readonly isEditing: boolean;
  /** They follow whenever the pattern settles. */
  readonly soups?: SoupSeries | undefined;
  /** Shown at the start, since the alternate screen hides standard error. */
  readonly notices: readonly string[];
  /** What the universe was made with, for making it again. */
  readonly universeOptions: UniverseOptions;
  readonly store: Store;
  /** Gives the text of `NAME.rule`, for a rule that is typed or pasted. */
  readonly findRule?: RuleLookup | undefined;
  /** Takes what must still be said once the normal screen is back. */
  readonly report: (message: string) => void;
}

/** An exit status, or the error to end with. */
type Ending = number | LifeError;

/** The opening notices time out, since the user may never press a key. */
const OPENING_NOTICE_MS = 8000;

/**
 * Plays and edits until the user or `generations` ends it, and returns the exit status. If the engine stands at
 * a limit then, that LifeError is thrown, so that it can be read in full on the normal screen.
 */
export async function showInTerminal(universe: Universe, options: ScreenOptions): Promise<number> {
  const ending = await new Promise<Ending>((end) => new Screen(universe, options, end).start());
  if (ending instanceof LifeError) throw ending;
  return ending;
}

/** The player and the editor. It joins the parts, and decides when to draw and when to end. */
class Screen implements TerminalControls {
  readonly session: Session;
  readonly view: TerminalView;
  readonly cursor: TerminalCursor;
  readonly clipboard: SystemClipboard;
  readonly saver: Saver;
  readonly store: Store;
  readonly mouse: Mouse;
  readonly overlay = new Overlay(KEYS, new NewsLine(nodeClock, () => this.pacer.requestUrgently()));
  hasEnded = false;

  private readonly options: ScreenOptions;
  private readonly onEnd: (ending: Ending) => void;
  private readonly rescue: () => string[];
  private readonly terminal: Terminal;
  private readonly reseeder: Reseeder | undefined;
  private readonly painter = new FramePainter();
  private readonly pacer = new FramePacer(nodeClock, () => this.guarded(() => this.draw()));
  /** Each input waits for the one before it, which may be saving a file. */
  private inputs = Promise.resolve();
  private cancelNoticeTimer: (() => void) | undefined;
  private leavingQuestion: Dialog | undefined;
  private waitingInterrupts = 0;

  constructor(universe: Universe, options: ScreenOptions, onEnd: (ending: Ending) => void) {
    const { intervalMs, generations, universeOptions, isEditing, soups } = options;
    this.options = options;
    this.store = options.store;
    this.onEnd = onEnd;
    const editor = new Editor(universe, {
      clock: nodeClock,
      intervalMs,
      lastGeneration: generations === undefined ? undefined : universe.generation + generations,
      universeOptions,
      findRule: options.findRule,
      autoplay: !isEditing,
      onChange: () => void this.guarded(() => this.handleProgress()),
    });
    this.session = localSession(editor);
    this.reseeder = soups && new Reseeder(editor, soups, generations);
    this.saver = new Saver(this.session, options.store, this.overlay, isEditing);
    this.rescue = () => this.saver.rescue(editor);
    this.terminal = new Terminal({
      onKey: (event) => this.receive(event),
      onReport: (report) => this.receive(report),
      onInterrupt: () => this.interrupt(),
      onNeedsDrawing: () => this.pacer.requestUrgently(),
      onEnd: (status) => this.abandon(status),
      onCrash: () => this.abandon(1),
    });
    this.view = new TerminalView(universe.board, options.style, this.terminal.capabilities.unicode);
    this.cursor = new TerminalCursor(this.session, this.view);
    this.mouse = new Mouse(this.session, this.view, this.cursor);
    this.clipboard = terminalClipboard(this, (text) => this.terminal.copy(text));
  }

  start(): void {
    const { overlay, terminal, options } = this;
    if (options.isEditing && !terminal.hasKeyboard)
      return this.end(new LifeError('the editor needs a terminal whose keys it can read'));
    overlay.warn(...options.notices);
    const { notices } = overlay;
    this.cancelNoticeTimer = nodeClock.after(OPENING_NOTICE_MS, () => {
      if (overlay.notices === notices) overlay.warn();
      this.pacer.requestUrgently();
    });
    this.inTurn(async () => {
      if (options.isEditing) {
        const [state, { columns, rows }] = [await this.session.state(), terminal.newCanvas()];
        this.view.update(state);
        this.cursor.open(columns, rows - 1, state.box);
      }
      await this.handleProgress();
    });
  }

  warn(message: string): void {
    this.overlay.warn(message);
  }

  async quit(exitStatus?: number): Promise<void> {
    const status = await this.session.status();
    const ending = exitStatus ?? (status.error === undefined ? 0 : new LifeError(status.error));
    if (!this.saver.isUnsaved(status)) return this.end(ending);
    await Promise.all([this.mouse.endDrag('interrupt'), this.session.run.pause()]);
    this.leavingQuestion = this.saver.questionBefore((warnings) => this.end(ending, warnings));
    this.overlay.open(this.leavingQuestion);
    this.pacer.requestUrgently();
  }

  interject(action: () => Promise<unknown>): void {
    this.inTurn(action);
    this.inTurn(async () => this.pacer.requestUrgently());
  }

  private inTurn(action: () => Promise<unknown>): void {
    this.inputs = this.inputs.then(() => this.guarded(action));
  }

  /** Shows a refusal as a warning. Once the screen has ended, nothing begins and nothing fails. */
  private async guarded(action: () => Promise<unknown>): Promise<void> {
    try {
      if (!this.hasEnded) await action();
    } catch (error) {
      if (error instanceof LifeError) this.warn(error.message);
      else if (!this.hasEnded) throw error;
    }
  }

  private receive(event: InputEvent): void {
    const [{ clicks }, at] = [this.mouse, nodeClock.now()];
    this.inTurn(async () => {
      if (clicks.note(event, at)) return;
      if (!(await this.overlay.takes(event, at))) await this.route(event);
      else if (event.kind === 'mouse' && event.action === 'press') clicks.ignoreSecond();
    });
    this.inTurn(async () => {
      if (this.overlay.dialog) await this.mouse.endDrag('interrupt');
      const { ghost, span, board, isStamping, advance } = await this.session.status();
      if (!this.view.hasSizeOf(board)) this.view.update(await this.session.state());
      const isIdle = event.kind === 'mouse' && event.action === 'move' && !event.button;
      if (!isIdle || ghost || span) this.pacer.requestUrgently();
      // The next key may come before the next frame.
      await this.cursor.stayInView(isStamping);
      // A short step ends within one slice, so a key that was typed ahead acts on the generation that was meant.
      if (event.kind === 'key' && advance && advance.kind !== 'play')
        await new Promise<void>((resume) => nodeClock.after(0, resume));
    });
  }

  private async route(event: InputEvent): Promise<unknown> {
    switch (event.kind) {
      case 'key':
        if (chordOf(event) === 'Shift+ ' && event.reportsRelease) return COMMANDS.hold(this, true);
        return actionFor(KEYS, event)?.(this);
      case 'release':
        return (event.key === ' ' || event.key === 'Shift') && COMMANDS.hold(this, false);
      case 'blur':
        return Promise.all([COMMANDS.hold(this, false), this.mouse.endDrag('interrupt')]);
      case 'paste':
        if (event.text === undefined)
          throw new LifeError(`${pastLimit('the text', LIMITS.pasteLength).reason}; open it as a file`);
        return COMMANDS.paste(this, { text: event.text, fileName: 'pasted text', deselects: true });
      case 'mouse':
        return this.mouse.handle(event);
    }
  }

  /** A second Ctrl-C waits for no answer and no file. */
  private interrupt(): void {
    const status = STATUS_AFTER.SIGINT;
    this.waitingInterrupts++;
    this.inTurn(async () => {
      this.waitingInterrupts--;
      const isAsking = this.overlay.dialog && this.overlay.dialog === this.leavingQuestion;
      return isAsking ? this.abandon(status) : this.quit(status);
    });
    nodeClock.after(0, () => this.waitingInterrupts > 1 && this.abandon(status));
  }

  private async handleProgress(): Promise<void> {
    if (this.reseeder?.afterStep(roomForSoup(this.options.style), this.overlay.dialog !== undefined)) {
      this.saver.savedPath = undefined;
      this.view.frameAfresh();
    }
    const status = await this.session.status();
    const isFinished = this.reseeder?.isFinished ?? status.isFinished;
    if (isFinished && !this.saver.isUnsaved(status)) return this.finish();
    if (status.error !== undefined && !this.terminal.hasKeyboard)
      return this.end(new LifeError(status.error));
    if (isFinished && !this.overlay.dialog) await this.quit();
    this.pacer.request();
  }

  private async draw(): Promise<void> {
    if (this.terminal.isBackedUp) return;
    const canvas = this.terminal.newCanvas();
    const report = await this.drawCells(canvas, this.terminal.hasKeyboard);
    if (this.hasEnded) return;
    // The toolbar's keys do not work within a dialog.
    if (this.overlay.dialog && this.cursor.cell) canvas.clearRow(canvas.rows - 2);
    this.overlay.draw(canvas, report, this.cursor.cell ? 2 : 1);
    this.terminal.show(canvas);
  }

  /** Draws all but the overlay, and returns the analysis that it has marked. */
  private async drawCells(canvas: Canvas, offersHelp: boolean): Promise<Report | undefined> {
    const { session, view, cursor, saver } = this;
    const state = await session.state();
    const report = this.overlay.dialog && state.analysisRevision ? await session.report() : undefined;
    if (!this.hasEnded) this.overlay.news.update(state.news);
    view.update(state);
    view.layOut(canvas.columns, canvas.rows - 1);
    await cursor.stayInView(state.isStamping);
    const [{ viewport }, { cell, isMarked }] = [view.projection, cursor];
    const frame = {
      state,
      rule: await session.rule(),
      cursor: cell && { cell, isMarked, state: await session.stateAt(cell) },
      cells: await session.raster(viewport),
      ghost: await session.ghostRaster(viewport),
      found: report?.found?.boxes ?? [],
    };
    const title = saver.savedPath === undefined ? this.titleAt(state.editVersion) : basename(saver.savedPath);
    this.painter.draw(canvas, view, frame, { title, isUnsaved: saver.isUnsaved(state), offersHelp });
    if (state.isFatePending && !this.hasEnded) this.pacer.requestAnother();
    return report;
  }

  private titleAt(editVersion: number): string {
    const { soups, title } = this.options;
    if (soups && editVersion !== 0) return 'not reseeding';
    return soups?.count ? `soup ${soups.count}` : title;
  }

  /** Leaves the last frame on the normal screen. */
  private async finish(): Promise<void> {
    const canvas = this.terminal.newCanvas();
    await this.cursor.hide();
    await this.drawCells(canvas, false);
    if (this.hasEnded) return;
    const lines = linesOf(canvas);
    const statusLine = lines.pop();
    this.end(0);
    process.stdout.write(`${[...lines.slice(0, lines.findLastIndex(Boolean) + 1), statusLine].join('\n')}\n`);
  }

  /** Ends without a question. The edits are written first, since a terminal that has gone may end the process. */
  private abandon(status: number): void {
    if (!this.hasEnded) this.end(status, this.rescue());
  }

  private end(ending: Ending, messages: readonly string[] = []): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.session.dispose();
    this.pacer.cancel();
    this.cancelNoticeTimer?.();
    this.overlay.news.close();
    this.terminal.close();
    for (const message of messages) this.options.report(message);
    this.onEnd(ending);
  }
}
