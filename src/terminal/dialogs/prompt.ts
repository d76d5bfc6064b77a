import type { Canvas } from '../tty/canvas.ts';
import { ACCENT, BOLD, DIM, INVERSE, PLAIN } from '../tty/ink.ts';
import { chordOf, type KeyEvent } from '../tty/input.ts';
import type { Dialog } from './dialog.ts';

const LONGEST_ANSWER = 1000;

/** A line of text being typed. */
export class Field {
  private typed: string[];
  /** Typing replaces a suggestion. Backspace, End and the right arrow take it up. */
  private isSuggestion: boolean;

  constructor(suggestion = '') {
    this.typed = Array.from(suggestion);
    this.isSuggestion = suggestion !== '';
  }

  get text(): string {
    return this.typed.join('').trim();
  }

  handleKey(event: KeyEvent): void {
    const chord = chordOf(event).replace(/^Shift\+/, '');
    if (/^.$/u.test(chord)) return this.insert(chord);
    if (chord === 'Backspace') this.typed.pop();
    else if (chord === 'Ctrl+u' || chord === 'Ctrl+w') this.typed = [];
    else if (chord !== 'End' && chord !== 'ArrowRight') return;
    this.isSuggestion = false;
  }

  insert(text: string): void {
    const added = Array.from(text.slice(0, LONGEST_ANSWER).replace(/\p{Cc}+/gu, ' '));
    this.typed = [...(this.isSuggestion ? [] : this.typed), ...added].slice(0, LONGEST_ANSWER);
    this.isSuggestion = false;
  }

  /** Returns the column of the caret. A long text scrolls, so that its end stays in sight. */
  draw(canvas: Canvas, column: number, row: number, end = canvas.columns): number {
    const room = Math.max(1, end - column - 1);
    const visible = this.typed.slice(-room);
    while (canvas.widthOf(visible.join('')) > room) visible.shift();
    const caret = canvas.write(column, row, visible.join(''), this.isSuggestion ? INVERSE : PLAIN);
    if (!this.isSuggestion) canvas.put(caret, row, ' ', INVERSE);
    return caret;
  }
}

export interface PromptOptions {
  readonly question: string;
  readonly hint: string;
  readonly suggestion?: string | undefined;
  /** An answer that it refuses with a LifeError stays in the prompt, to be mended. */
  readonly accept: (answer: string) => unknown;
}

/** A question on the bottom row, with a line to type the answer in. */
export class Prompt implements Dialog {
  private readonly options: PromptOptions;
  private readonly field: Field;

  constructor(options: PromptOptions) {
    this.options = options;
    this.field = new Field(options.suggestion);
  }

  async handleKey(event: KeyEvent): Promise<boolean> {
    const chord = chordOf(event);
    if (chord === 'Enter' && this.field.text !== '') await this.options.accept(this.field.text);
    else this.field.handleKey(event);
    return chord === 'Enter' || chord === 'Escape';
  }

  paste(text: string): void {
    this.field.insert(text);
  }

  draw(canvas: Canvas): void {
    const { question, hint } = this.options;
    const row = canvas.rows - 1;
    canvas.clearRow(row);
    const start = canvas.write(1, row, `${question} `, ACCENT | BOLD, Math.ceil(canvas.columns * 0.6));
    const caret = this.field.draw(canvas, start, row);
    const hintColumn = canvas.columns - 1 - canvas.widthOf(hint);
    if (hintColumn > caret + 2) canvas.write(hintColumn, row, hint, DIM);
  }
}
