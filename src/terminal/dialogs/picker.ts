// Loaded only when asked for, since it brings the whole catalogue with it.
import { describeBehaviour, patternOf, searchCatalog } from '../../core/catalog/catalog.ts';
import { writePattern } from '../../core/formats/write.ts';
import { drawKeys, drawPanel } from '../drawing/panels.ts';
import { drawThumbnail } from '../drawing/thumbnail.ts';
import type { Canvas, Outline } from '../tty/canvas.ts';
import { ACCENT, BOLD, DIM, INVERSE, PLAIN } from '../tty/ink.ts';
import { chordOf, type KeyEvent } from '../tty/input.ts';
import { Chooser } from './chooser.ts';
import type { Dialog } from './dialog.ts';
import { Field } from './prompt.ts';

const LARGEST = { width: 100, height: 30 };
const LIST_WIDTH = 38;

/** A list of the catalogue that narrows as the user types, beside a thumbnail of the chosen entry. */
export class Picker implements Dialog {
  private readonly accept: (rle: string) => unknown;
  private readonly query = new Field();
  private entries = searchCatalog('');
  private readonly chooser = new Chooser();

  constructor(accept: (rle: string) => unknown) {
    this.accept = accept;
  }

  async handleKey(event: KeyEvent): Promise<boolean> {
    const chord = chordOf(event);
    const entry = this.entries.at(this.chooser.index);
    if (chord === 'Escape') return true;
    if (chord === 'Enter' && entry) {
      await this.accept(writePattern(patternOf(entry), 'rle'));
      return true;
    }
    if (!this.chooser.move(chord, this.entries.length)) this.search(() => this.query.handleKey(event));
    return false;
  }

  paste(text: string): void {
    this.search(() => this.query.insert(text));
  }

  draw(canvas: Canvas): void {
    const [width, height] = [
      Math.min(LARGEST.width, canvas.columns - 2),
      Math.min(LARGEST.height, canvas.rows - 2),
    ];
    const frame = drawPanel(canvas, 'Patterns', width, height);
    const [left, right, top, bottom] = [frame.left + 2, frame.right - 1, frame.top + 3, frame.bottom - 3];
    const count = `${this.entries.length} found`;
    const searchEnd = right - count.length - 1;
    this.query.draw(
      canvas,
      canvas.write(left + 1, frame.top + 1, 'Search: ', ACCENT | BOLD),
      frame.top + 1,
      searchEnd,
    );
    canvas.write(searchEnd, frame.top + 1, count, DIM);
    drawKeys(canvas, ['Enter', 'take as a stamp'], ['Up Down', 'choose'], ['Esc', 'cancel']);

    const entry = this.entries.at(this.chooser.index);
    if (!entry)
      return void canvas.write(left + 1, top, 'Try a name, a kind, a period or a discoverer.', DIM, right);
    const listEnd = Math.min(right, left + LIST_WIDTH);
    this.drawList(canvas, { left, top, right: listEnd, bottom });
    drawThumbnail(canvas, patternOf(entry), { left: listEnd + 1, top, right, bottom });
    const facts = [entry.name, describeBehaviour(entry), entry.discoverer, entry.year].filter(Boolean);
    canvas.write(left + 1, bottom + 1, facts.join(', '), PLAIN, right);
    canvas.write(left + 1, bottom + 2, entry.description, DIM, right);
  }

  private search(changeQuery: () => void): void {
    const before = this.query.text;
    changeQuery();
    if (this.query.text !== before) [this.entries, this.chooser.index] = [searchCatalog(this.query.text), 0];
  }

  private drawList(canvas: Canvas, { left, top, right, bottom }: Outline): void {
    for (const { item, row, isChosen } of this.chooser.shown(this.entries, Math.max(1, bottom - top))) {
      const { name, kind } = item;
      const ink = isChosen ? ACCENT | INVERSE : PLAIN;
      const kindColumn = right - kind.length - 1;
      canvas.write(left, top + row, ''.padEnd(right - left), ink);
      canvas.write(left + 1, top + row, name, ink, kindColumn - 1);
      canvas.write(kindColumn, top + row, kind, isChosen ? ink : DIM);
    }
  }
}
