import { LIMITS, pastLimit } from '../util/limits.ts';
import type { Pattern } from '../pattern/pattern.ts';
import { printable } from '../util/text.ts';

// Formats hold a name, an author and comments in one of two ways:
//   tagged     #N Glider      #O Richard Guy        #C a comment     (RLE, macrocell)
//   labelled   Name: Glider   Author: Richard Guy   a comment        (after `!` in plaintext, `#D` in Life 1.05)

/** Golly reads what follows 10,000 bytes of a line as a new line, and a character can take four. */
const NOTE_PARTS = /.{1,2000}/gsu;
/** A comment that would pass for a label is written with one more space before it. */
const LABEL = /^( *)(name|author):/i;

/** Collects a file's name, author and comments. */
export class Notes {
  name: string | undefined;
  author: string | undefined;
  readonly comments: string[] = [];
  private readonly onComment: (text: string) => void;
  private size = 0;

  constructor(onComment: (text: string) => void) {
    this.onComment = onComment;
  }

  addComment(text: string): void {
    this.onComment(text);
    if (this.comments.push(copyOf(text.trimEnd())) > LIMITS.commentLines.most) {
      throw pastLimit('the file', LIMITS.commentLines);
    }
    if ((this.size += text.length) > LIMITS.commentSize.most) throw pastLimit('the file', LIMITS.commentSize);
  }

  /** A second name or author is kept as a comment. */
  add(field: 'name' | 'author', text: string): void {
    if (text.trim() === '') return;
    if (this[field] === undefined) this[field] = text.trim();
    else this.addComment(text.trim());
  }

  /** Takes a line that starts with `#`. */
  addTagged(line: string): void {
    const tag = /^#([NOCcD](?=\s|$))?\s?/.exec(line);
    const text = line.slice(tag?.[0].length);
    if (tag?.[1] === 'N') this.add('name', text);
    else if (tag?.[1] === 'O') this.add('author', text);
    else this.addComment(text);
  }

  addLabelled(text: string): void {
    const label = LABEL.exec(text);
    if (!label) this.addComment(text);
    else if (label[1] !== '') this.addComment(text.slice(1));
    else this.add(label[2].toLowerCase() === 'name' ? 'name' : 'author', text.slice(label[0].length));
  }
}

/** V8 keeps a slice as a view, which would hold the whole piece of the file that it came from. */
function copyOf(text: string): string {
  return ` ${text}`.slice(1);
}

export function taggedNotes({ name, author, comments }: Pattern): string[] {
  return [
    ...fieldLines('#N ', name),
    ...fieldLines('#O ', author),
    ...comments.flatMap(safeLines).map((line) => `#C ${line}`),
  ].map((line) => `${line.trimEnd()}\n`);
}

export function labelledNotes(prefix: string, { name, author, comments }: Pattern): string[] {
  return [
    ...fieldLines('Name: ', name),
    ...fieldLines('Author: ', author),
    ...comments.flatMap(safeLines).map((line) => (LABEL.test(line) ? ` ${line}` : line)),
  ].map((line) => `${(prefix + line).trimEnd()}\n`);
}

function fieldLines(prefix: string, text = ''): string[] {
  const oneLine = text.replace(/[\r\n]+/g, ' ').trim();
  return oneLine === '' ? [] : safeLines(oneLine).map((line) => prefix + line);
}

/** Text as lines that cannot end a comment early, here or in Golly, nor steer a terminal. */
function safeLines(text: string): string[] {
  return text.split(/\r\n?|\n/).flatMap((line) => printable(line).match(NOTE_PARTS) ?? ['']);
}
