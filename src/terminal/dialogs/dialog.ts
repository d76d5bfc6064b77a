import { drawHints, type Hint } from '../drawing/overlays.ts';
import type { Canvas } from '../tty/canvas.ts';
import { BOLD, CAUTION } from '../tty/ink.ts';
import { chordOf, type KeyEvent } from '../tty/input.ts';

/** Takes all the keys while it is open. */
export interface Dialog {
  /** Returns whether it is over. If it throws a LifeError, it stays open. */
  handleKey(event: KeyEvent): boolean;
  paste?(text: string): void;
  draw(canvas: Canvas): void;
}

/** What a command may ask of the screen. */
export interface Voice {
  ask(dialog: Dialog): void;
  /** Both show until the next key. */
  tell(...lines: string[]): void;
  warn(...lines: string[]): void;
  /** Holds input back until the work is done, and shows the LifeError that it may end in. */
  waitFor(work: Promise<void>): void;
  turnHelpPage(): void;
}

type Choice = readonly [...Hint, action: () => void];

/** A question on the bottom row, which one key answers. Esc answers none. */
export class Question implements Dialog {
  private readonly text: string;
  private readonly choices: readonly Choice[];

  constructor(text: string, ...choices: Choice[]) {
    this.text = text;
    this.choices = choices;
  }

  handleKey(event: KeyEvent): boolean {
    const chord = chordOf(event);
    const choice = this.choices.find(([key]) => key === chord.toLowerCase());
    choice?.[2]();
    return choice !== undefined || chord === 'Escape';
  }

  draw(canvas: Canvas): void {
    const row = canvas.rows - 1;
    const hints = [...this.choices.map(([key, purpose]): Hint => [key, purpose]), ['Esc', 'cancel'] as const];
    const end = Math.max(canvas.columns / 3, canvas.columns - hints.flat().join('  ').length) | 0;
    canvas.clearRow(row);
    drawHints(canvas, canvas.write(1, row, this.text, CAUTION | BOLD, end) + 2, row, hints);
  }
}
