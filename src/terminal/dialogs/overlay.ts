import type { Report } from '../../core/editor/analysis/analyst.ts';
import { drawHelp, type HelpEntry } from '../drawing/help.ts';
import { drawNotices } from '../drawing/panels.ts';
import type { Canvas } from '../tty/canvas.ts';
import { CAUTION, GOOD } from '../tty/ink.ts';
import { chordOf, type InputEvent } from '../tty/input.ts';
import type { Dialog } from './dialog.ts';

/** What lies over the cells, and gets input first: a dialog, the help, and notices. */
export class Overlay {
  dialog: Dialog | undefined;
  /** They show until the next key. */
  notices = { lines: [] as readonly string[], ink: CAUTION };
  private readonly keys: readonly HelpEntry[];
  private help: { readonly page: number; pages: number } | undefined;

  constructor(keys: readonly HelpEntry[]) {
    this.keys = keys;
  }

  open(dialog: Dialog): void {
    [this.dialog, this.help] = [dialog, undefined];
  }

  tell(...lines: string[]): void {
    this.notices = { lines, ink: GOOD };
  }

  warn(...lines: string[]): void {
    this.notices = { lines, ink: CAUTION };
  }

  turnHelpPage(): void {
    const { page, pages } = this.help ?? { page: -1, pages: 1 };
    this.help = page + 1 < pages ? { page: page + 1, pages } : undefined;
  }

  draw(canvas: Canvas, report: Report | undefined): void {
    if (this.help) this.help.pages = drawHelp(canvas, this.keys, this.help.page);
    this.dialog?.draw(canvas, report);
    drawNotices(canvas, this.notices.lines, this.notices.ink);
  }

  /** Acts on the event, and says whether that is the end of it. */
  async takes(event: InputEvent): Promise<boolean> {
    const { dialog, help } = this;
    const isClick = event.kind === 'mouse' && event.action === 'press';
    if (event.kind === 'key' || event.kind === 'paste' || isClick) this.warn();
    if (event.kind === 'paste' || isClick) this.help = undefined;
    switch (event.kind) {
      case 'key':
        if (dialog) {
          if ((await dialog.handleKey(event)) && this.dialog === dialog) this.dialog = undefined;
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
}
