import { basename } from 'node:path';
import { Editor } from '../core/editor/editor.ts';
import { LifeError } from '../core/util/errors.ts';
import type { Box } from '../core/cells/geometry.ts';
import type { Universe, UniverseOptions } from '../core/engines/universe.ts';
import { actionFor } from './bindings.ts';
import { Clipboard } from './clipboard.ts';
import type { Controls } from './controls.ts';
import { Cursor } from './cursor.ts';
import { Conversation } from './dialogs/conversation.ts';
import type { Dialog } from './dialogs/dialog.ts';
import { Picture } from './drawing/picture.ts';
import { type Style, View } from './drawing/view.ts';
import { KEYS } from './keys.ts';
import { Mouse } from './mouse.ts';
import { nodeClock } from './tty/clock.ts';
import { linesOf } from './tty/diff.ts';
import { FramePacer } from './tty/frame-pacer.ts';
import { chordOf, type InputEvent } from './tty/input.ts';
import { STATUS_AFTER, Terminal } from './tty/terminal.ts';
import { type Store, Work } from './work.ts';

export interface ScreenOptions {
  readonly title: string;
  readonly intervalMs: number;
  /** End after so many more generations. */
  readonly generations?: bigint | undefined;
  readonly style: Style;
  /** Start paused, with the cursor. */
  readonly isEditing: boolean;
  /** Shown at the start, since the alternate screen hides standard error. */
  readonly notices: readonly string[];
  /** What the universe was made with, for making it again. */
  readonly universeOptions: UniverseOptions;
  readonly store: Store;
  /** Takes what must still be said once the normal screen is back. */
  readonly report: (message: string) => void;
}

/**
 * Plays and edits until the user or `generations` ends it, and returns the exit status. If the engine stands at
 * a limit then, that LifeError is thrown, so that it can be read in full on the normal screen.
 */
export async function showInTerminal(universe: Universe, options: ScreenOptions): Promise<number> {
  const outcome = await new Promise<number | LifeError>((end) => new Screen(universe, options, end).start());
  if (outcome instanceof LifeError) throw outcome;
  return outcome;
}

/** The player and the editor. It joins the parts, and decides when to draw and when to end. */
class Screen implements Controls {
  readonly editor: Editor;
  readonly view: View;
  readonly cursor: Cursor;
  readonly clipboard: Clipboard;
  readonly work: Work;
  readonly voice = new Conversation({
    onInput: (event) => this.route(event),
    onDialog: () => this.mouse.letGo(),
    onChange: (cause) => this.handleChange(cause),
  });
  live: Box | null = null;

  private readonly options: ScreenOptions;
  private readonly onEnd: (outcome: number | LifeError) => void;
  private readonly terminal: Terminal;
  private readonly mouse: Mouse;
  private readonly picture = new Picture(this);
  private readonly pacer = new FramePacer(nodeClock, () => this.draw());
  private leavingQuestion: Dialog | undefined;
  private hasEnded = false;

  constructor(universe: Universe, options: ScreenOptions, onEnd: (outcome: number | LifeError) => void) {
    const { intervalMs, generations, universeOptions } = options;
    this.options = options;
    this.onEnd = onEnd;
    this.editor = new Editor(universe, {
      clock: nodeClock,
      intervalMs,
      lastGeneration: generations === undefined ? undefined : universe.generation + generations,
      universeOptions,
      onChange: () => this.handleProgress(),
    });
    this.work = new Work(this.editor, options.store, this.voice, options.isEditing);
    this.terminal = new Terminal({
      onKey: (event) => this.voice.handle(event),
      onReport: (report) => this.voice.handle(report),
      onInterrupt: () => this.interrupt(),
      onNeedsDrawing: () => this.pacer.requestUrgently(),
      onEnd: (status) => this.abandon(status),
      onCrash: () => this.abandon(1),
    });
    this.view = new View(universe.board, options.style, this.terminal.capabilities.unicode);
    this.cursor = new Cursor(this.editor, this.view);
    this.mouse = new Mouse(this.editor, this.view, this.cursor);
    this.clipboard = new Clipboard(this.editor, this.cursor, this.voice, (text) => this.terminal.copy(text));
  }

  start(): void {
    if (!this.options.isEditing) {
      // Not through the editor, whose undo step would copy the pattern before the first frame.
      this.editor.playback.play();
    } else if (this.terminal.hasKeyboard) {
      const { columns, rows } = this.terminal.newCanvas();
      this.cursor.open(columns, rows - 1, this.editor.state().box);
    } else {
      return this.end(new LifeError('the editor needs a terminal whose keys it can read'));
    }
    this.voice.warnBriefly(this.options.notices);
    this.handleProgress();
  }

  quit(outcome: number | LifeError = this.editor.playback.error ?? 0): void {
    if (!this.work.isUnsaved) return this.end(outcome);
    this.editor.pause();
    this.leavingQuestion = this.work.questionBefore((warnings) => this.end(outcome, warnings));
    this.voice.ask(this.leavingQuestion);
  }

  /** A second Ctrl-C will not be kept waiting. */
  private interrupt(): void {
    if (this.voice.dialog && this.voice.dialog === this.leavingQuestion) this.abandon(STATUS_AFTER.SIGINT);
    else this.quit(STATUS_AFTER.SIGINT);
  }

  private handleProgress(): void {
    const { error, isFinished } = this.editor.playback;
    if (isFinished && !this.work.isUnsaved) return this.finish();
    if (error && !this.terminal.hasKeyboard) return this.end(error);
    if (isFinished && !this.voice.dialog) this.quit();
    this.pacer.request();
  }

  private handleChange(cause?: InputEvent): void {
    if (this.hasEnded) return;
    const isIdle = cause?.kind === 'mouse' && cause.action === 'move' && !cause.button;
    if (!isIdle || this.editor.editing().ghost) this.pacer.requestUrgently();
    const { universe } = this.editor.playback;
    this.view.useBoard(universe.board, () => universe.box);
  }

  private route(event: InputEvent): void {
    switch (event.kind) {
      case 'key':
        if (chordOf(event) === 'Shift+ ' && event.reportsRelease) return this.editor.hold(true);
        return actionFor(KEYS, event)?.(this);
      case 'release':
        if (event.key === ' ' || event.key === 'Shift') this.editor.hold(false);
        return;
      case 'blur':
        this.editor.hold(false);
        return this.mouse.letGo();
      case 'paste':
        return this.clipboard.pasteText(event.text);
      case 'mouse':
        return this.mouse.handle(event);
    }
  }

  private draw(): void {
    if (this.hasEnded || this.terminal.isBackedUp) return;
    const canvas = this.terminal.newCanvas();
    const { box, isFatePending } = this.picture.draw(canvas, this.title, this.terminal.hasKeyboard);
    this.live = box;
    // The toolbar's keys do not work within a dialog.
    if (this.voice.dialog && this.cursor.cell) canvas.clearRow(canvas.rows - 2);
    this.voice.draw(canvas);
    this.terminal.show(canvas);
    if (isFatePending) this.pacer.requestAnother();
  }

  private get title(): string {
    return this.work.savedPath === undefined ? this.options.title : basename(this.work.savedPath);
  }

  /** Leaves the last picture on the normal screen. */
  private finish(): void {
    const canvas = this.terminal.newCanvas();
    this.cursor.hide();
    this.picture.draw(canvas, this.title, false);
    const lines = linesOf(canvas);
    const statusLine = lines.pop();
    const picture = lines.slice(0, lines.findLastIndex(Boolean) + 1);
    this.end(0);
    process.stdout.write(`${[...picture, statusLine].join('\n')}\n`);
  }

  /** Ends without a question. The edits are written first, since a terminal that has gone may end the process. */
  private abandon(status: number): void {
    if (!this.hasEnded) this.end(status, this.work.rescue());
  }

  private end(outcome: number | LifeError, lastWords: readonly string[] = []): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.editor.pause();
    this.editor.analyst?.end();
    this.pacer.cancel();
    this.voice.end();
    this.terminal.close();
    for (const message of lastWords) this.options.report(message);
    this.onEnd(outcome);
  }
}
