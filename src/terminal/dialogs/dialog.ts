import type { Report } from '../../core/editor/analysis/analyst.ts';
import { drawHints, type Hint } from '../drawing/panels.ts';
import type { Canvas } from '../tty/canvas.ts';
import { BOLD, CAUTION } from '../tty/ink.ts';
import { chordOf, type KeyEvent } from '../tty/input.ts';

/** Takes all the keys while it is open. */
export interface Dialog {
  /** Returns whether it is over. If it throws a LifeError, it stays open. */
  handleKey(event: KeyEvent): boolean | Promise<boolean>;
  paste?(text: string): void;
  /** `report` is the analysis as it stands, if one was asked for. */
  draw(canvas: Canvas, report?: Report): void;
}

type Choice = readonly [...Hint, action: () => unknown];

/** A question on the bottom row, which one key answers. Esc answers none. */
export class Question implements Dialog {
  private readonly text: string;
  private readonly choices: readonly Choice[];

  constructor(text: string, ...choices: Choice[]) {
    this.text = text;
    this.choices = choices;
  }

  async handleKey(event: KeyEvent): Promise<boolean> {
    const chord = chordOf(event);
    const choice = this.choices.find(([key]) => key === chord.toLowerCase());
    await choice?.[2]();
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
