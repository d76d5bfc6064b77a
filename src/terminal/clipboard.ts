import type { Editor } from '../core/editor/editor.ts';
import { LifeError } from '../core/util/errors.ts';
import type { Format } from '../core/formats/format.ts';
import { foreignRuleOf } from '../core/formats/paste.ts';
import { readPattern } from '../core/formats/read.ts';
import { writePattern } from '../core/formats/write.ts';
import { LIMITS, pastLimit } from '../core/util/limits.ts';
import type { Pattern } from '../core/pattern/pattern.ts';
import { counted, shortCount } from '../core/util/text.ts';
import type { Cursor } from './cursor.ts';
import type { Voice } from './dialogs/dialog.ts';

/** Terminals drop longer texts, and some choke on them. */
const MOST_CELLS_SHARED = 50_000n;
const LONGEST_SIDE_SHARED = 2n ** 30n;

/** Copies cells, and makes stamps of whatever is pasted or chosen. */
export class Clipboard {
  private readonly editor: Editor;
  private readonly cursor: Cursor;
  private readonly voice: Voice;
  private readonly share: (text: string) => void;
  private copied: Pattern | undefined;

  /** `share` offers text to other programs. */
  constructor(editor: Editor, cursor: Cursor, voice: Voice, share: (text: string) => void) {
    this.editor = editor;
    this.cursor = cursor;
    this.voice = voice;
    this.share = share;
  }

  copy(): void {
    const pattern = this.editor.copy();
    const { population, box } = pattern.cells;
    if (!box) throw new LifeError('there are no live cells to copy');
    this.copied = pattern;
    const isSmall = population <= MOST_CELLS_SHARED && box.width + box.height < LONGEST_SIDE_SHARED;
    if (isSmall) this.share(writePattern(pattern, 'rle'));
    this.voice.tell(
      `copied ${counted(population, 'cell', shortCount)}; p pastes${isSmall ? '' : ', in this editor only'}`,
    );
  }

  cut(): void {
    if (!this.editor.editing().selection) throw new LifeError('select some cells first: v, or a for all');
    this.copy();
    this.editor.clear();
  }

  paste(): void {
    if (!this.copied)
      throw new LifeError("nothing is copied here; for RLE from elsewhere, use the terminal's paste");
    this.stamp(this.copied, false);
  }

  /** Takes a pattern in any format, alone or in a post. */
  pasteText(text: string | undefined): void {
    if (text === undefined)
      throw new LifeError(`${pastLimit('the text', LIMITS.pasteLength).reason}; open it as a file`);
    const warnings: string[] = [];
    const pattern = readPattern(text, {
      fileName: 'pasted text',
      onWarning: (message) => warnings.push(message),
    });
    if (pattern.cells.population === 0n) throw new LifeError('the pasted text has no live cells');
    this.stamp(pattern, false, warnings);
  }

  /** Holds the pattern at the cursor, to be laid down once or at every press. */
  stamp(
    pattern: Pattern & { readonly format?: Format },
    repeats: boolean,
    warnings: readonly string[] = [],
  ): void {
    this.editor.useTool('draw');
    this.editor.pickUp(pattern, this.cursor.show(), repeats);
    this.editor.select(null);
    const foreign = foreignRuleOf(pattern, this.editor.playback.universe.rule);
    this.voice.warn(...warnings, ...(foreign ? [`this pattern is for ${foreign}; r changes the rule`] : []));
  }
}
