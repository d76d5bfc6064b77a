import type { AsyncOptions } from '../../core/util/background.ts';
import { LifeError } from '../../core/util/errors.ts';
import { drawHints } from '../drawing/panels.ts';
import type { TerminalControls } from '../editing/controls.ts';
import type { Canvas } from '../tty/canvas.ts';
import { ACCENT, BOLD } from '../tty/ink.ts';
import { chordOf, type KeyEvent } from '../tty/input.ts';
import type { Dialog } from './dialog.ts';

/** Long work, with its progress on the bottom row. Esc cancels it, and so does any dialog that takes its place. */
export class Waiting implements Dialog {
  private stage = 'starting';

  /** The work goes on after this returns, so that keys are heard. `finish` gets its result in its turn among them. */
  static start<Result>(
    controls: TerminalControls,
    work: (watching: AsyncOptions<string>) => Promise<Result>,
    finish: (result: Result) => unknown,
  ): void {
    const [{ overlay }, dialog] = [controls, new Waiting()];
    overlay.open(dialog);
    const signal = {
      get aborted(): boolean {
        return overlay.dialog !== dialog || controls.hasEnded;
      },
      reason: new LifeError('cancelled'),
    };
    const onProgress = (stage: string): void => {
      if (stage !== dialog.stage) controls.interject(async () => (dialog.stage = stage));
    };
    const working = work({ signal, onProgress });
    const end = (): void =>
      controls.interject(async () => {
        if (overlay.dialog === dialog) overlay.dialog = undefined;
        await finish(await working);
      });
    working.then(end, (error: unknown) => error === signal.reason || end());
  }

  handleKey(event: KeyEvent): boolean {
    return chordOf(event) === 'Escape';
  }

  draw(canvas: Canvas): void {
    const row = canvas.rows - 1;
    canvas.clearRow(row);
    drawHints(canvas, canvas.write(1, row, this.stage, ACCENT | BOLD) + 2, row, [['Esc', 'cancel']]);
  }
}
