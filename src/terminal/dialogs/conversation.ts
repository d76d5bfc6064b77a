import { LifeError } from '../../core/util/errors.ts';
import { drawHelp } from '../drawing/help.ts';
import { drawNotices } from '../drawing/overlays.ts';
import { KEYS } from '../keys.ts';
import type { Canvas } from '../tty/canvas.ts';
import { nodeClock } from '../tty/clock.ts';
import { CAUTION, GOOD } from '../tty/ink.ts';
import { chordOf, type InputEvent } from '../tty/input.ts';
import type { Dialog, Voice } from './dialog.ts';

interface Listener {
  /** Takes the input that is not for a dialog or the help. A LifeError from it becomes a warning. */
  onInput(event: InputEvent): void;
  onDialog(): void;
  /** Something may look different now. `cause` is the input that was just handled, if that is why. */
  onChange(cause?: InputEvent): void;
}

const BRIEF_NOTICE_MS = 8000;

/** What lies over the picture, and has the first say on input: a dialog, the help, and notices. */
export class Conversation implements Voice {
  dialog: Dialog | undefined;
  private readonly listener: Listener;
  private help: { readonly page: number; pages: number } | undefined;
  private notices = { lines: [] as readonly string[], ink: CAUTION };
  private cancelNoticeTimer: (() => void) | undefined;
  /** The input that waits for a file to be written or read, while one is. */
  private heldBack: InputEvent[] | undefined;
  private hasEnded = false;

  constructor(listener: Listener) {
    this.listener = listener;
  }

  ask(dialog: Dialog): void {
    this.listener.onDialog();
    [this.dialog, this.help] = [dialog, undefined];
    this.listener.onChange();
  }

  tell(...lines: string[]): void {
    this.notices = { lines, ink: GOOD };
  }

  warn(...lines: string[]): void {
    this.cancelNoticeTimer?.();
    this.notices = { lines, ink: CAUTION };
  }

  /** For one who only watches, and may never press the key that would clear it. */
  warnBriefly(lines: readonly string[]): void {
    this.notices = { lines, ink: CAUTION };
    this.cancelNoticeTimer = nodeClock.after(BRIEF_NOTICE_MS, () => {
      this.warn();
      this.listener.onChange();
    });
  }

  waitFor(work: Promise<void>): void {
    const heldBack = (this.heldBack ??= []);
    void work
      .catch((error: unknown) => this.explain(error))
      .then(() => {
        this.heldBack = undefined;
        this.listener.onChange();
        for (const event of heldBack) this.handle(event);
      });
  }

  turnHelpPage(): void {
    const { page, pages } = this.help ?? { page: -1, pages: 1 };
    this.help = page + 1 < pages ? { page: page + 1, pages } : undefined;
  }

  handle(event: InputEvent): void {
    if (this.hasEnded) return;
    if (this.heldBack) return void this.heldBack.push(event);
    try {
      if (!this.takes(event)) this.listener.onInput(event);
    } catch (error) {
      this.explain(error);
    }
    this.listener.onChange(event);
  }

  draw(canvas: Canvas): void {
    if (this.help) this.help.pages = drawHelp(canvas, KEYS, this.help.page);
    this.dialog?.draw(canvas);
    drawNotices(canvas, this.notices.lines, this.notices.ink);
  }

  end(): void {
    this.hasEnded = true;
    this.cancelNoticeTimer?.();
  }

  /** Acts on the event, and says whether that is the end of it. */
  private takes(event: InputEvent): boolean {
    const { dialog, help } = this;
    const isClick = event.kind === 'mouse' && event.action === 'press';
    if (event.kind === 'key' || event.kind === 'paste' || isClick) this.warn();
    if (event.kind === 'paste' || isClick) this.help = undefined;
    switch (event.kind) {
      case 'key':
        if (dialog) {
          if (dialog.handleKey(event) && this.dialog === dialog) this.dialog = undefined;
          return true;
        }
        if (!help || chordOf(event) !== 'Escape') return false;
        this.help = undefined;
        return true;
      case 'paste':
        dialog?.paste?.(event.text ?? '');
        return dialog !== undefined;
      case 'mouse':
        return dialog !== undefined || help !== undefined;
      default:
        return false;
    }
  }

  private explain(error: unknown): void {
    if (!(error instanceof LifeError)) throw error;
    this.warn(error.message);
  }
}
