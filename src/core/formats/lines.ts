import { LifeError, type Place } from '../util/errors.ts';
import { LIMITS, pastLimit } from '../util/limits.ts';
import { quote } from '../util/text.ts';

/** A long line comes in parts of at least this length. */
const PART_LENGTH = 2 ** 16;

/** Parts of the lines of a longer text. */
export interface Excerpt {
  readonly text: string;
  /** Where in that text each of these lines starts. */
  readonly starts: readonly { readonly line: number; readonly column: number }[];
}

/** Reads text line by line, holding only a little of it, and knows where it is. */
export class Lines {
  private readonly pieces: Iterator<string>;
  private starts: Excerpt['starts'] = [];
  private buffer = '';
  private position = 0;
  private line = 0;
  /** How much of its line came before the latest part, and how much has come with it. */
  private partStart = 0;
  private partEnd = 0;
  private lineIsOpen = false;

  /** `pieces` are cut anywhere, and their lines end in LF. */
  constructor(pieces: Iterator<string>) {
    this.pieces = pieces;
  }

  /** Lines whose places are those in the longer text. */
  static of({ text, starts }: Excerpt): Lines {
    const lines = new Lines([text].values());
    lines.starts = starts;
    return lines;
  }

  /** The next `length` characters, or as many as there are, which stay unread. */
  peek(length: number): string {
    while (this.buffer.length - this.position < length && this.extend());
    return this.buffer.slice(this.position, this.position + length);
  }

  /** The next line without its end, or undefined after the last. */
  next(): string | undefined {
    const part = this.nextPart();
    return part === undefined ? undefined : this.completeLine(part);
  }

  /** As `next`, but a line of any length is allowed, and a long one comes in parts. */
  nextPart(): string | undefined {
    let end = this.buffer.indexOf('\n', this.position);
    while (end < 0 && this.buffer.length - this.position < PART_LENGTH && this.extend()) {
      end = this.buffer.indexOf('\n');
    }
    if (this.position >= this.buffer.length) return undefined;
    if (!this.lineIsOpen && ++this.line > LIMITS.lines.most) throw pastLimit('the file', LIMITS.lines);

    const part = this.buffer.slice(this.position, end < 0 ? undefined : end);
    this.position += end < 0 ? part.length : part.length + 1;
    this.partStart = this.lineIsOpen ? this.partEnd : 0;
    this.partEnd = this.partStart + part.length;
    this.lineIsOpen = end < 0;
    return part;
  }

  get partStartsLine(): boolean {
    return this.partStart === 0;
  }

  /** `text`, which ends the latest part, and the rest of its line. */
  completeLine(text: string): string {
    const start = this.partStart;
    while (this.lineIsOpen && text.length <= LIMITS.lineLength.most) {
      const part = this.nextPart();
      if (part === undefined) break;
      text += part;
    }
    if (text.length > LIMITS.lineLength.most) throw pastLimit('the line', LIMITS.lineLength, this.place());
    this.partStart = start;
    return text;
  }

  /** The place of the latest line, or of the character at `index` in the latest line or part. */
  place(index?: number): Place {
    return this.placeInLine(Math.max(1, this.line), index === undefined ? undefined : this.partStart + index);
  }

  /** `number` counts the lines that are read here, from 1. */
  placeInLine(number: number, index?: number): Place {
    const { line, column } = this.starts.at(number - 1) ?? { line: number, column: 1 };
    return index === undefined ? { line } : { line, column: column + index };
  }

  error(reason: string, index = 0): LifeError {
    return new LifeError(reason, this.place(index));
  }

  /** The error for a character of `text` that does not belong there. */
  unexpected(text: string, index: number, advice: string): LifeError {
    const code = text.codePointAt(index) ?? 0;
    const character = String.fromCodePoint(code);
    const shown = /[\p{C}\p{Z}]/u.test(character)
      ? `character U+${code.toString(16).toUpperCase().padStart(4, '0')}`
      : quote(character);
    return this.error(`unexpected ${shown}; ${advice}`, index);
  }

  private extend(): boolean {
    const next = this.pieces.next();
    if (next.done) return false;
    this.buffer = this.buffer.slice(this.position) + next.value;
    this.position = 0;
    return true;
  }
}

/** The index of the first character that is not blank; -1 in a blank line. */
export function indentOf(line: string): number {
  return line.search(/\S/);
}
