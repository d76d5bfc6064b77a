// Patterns that pass between the page and the editor as text: the clipboard's, and the stamps.
import type { Editor } from '../../core/editor/editor.ts';
import { LifeError } from '../../core/util/errors.ts';
import { foreignRuleOf } from '../../core/formats/paste.ts';
import { readPattern } from '../../core/formats/read.ts';
import { writePattern } from '../../core/formats/write.ts';
import type { Box, Point } from '../../core/cells/geometry.ts';
import { cellsUnder } from '../../core/pattern/pattern.ts';
import { sameCells } from '../../core/cells/transform.ts';

export interface Held {
  readonly box: Box;
  /** The pattern's own rule, if it has one and the editor runs another. */
  readonly otherRule: string | undefined;
  /** Whether some of its states do not last under the editor's rule. */
  readonly losesStates: boolean;
  readonly warnings: readonly string[];
}

export class Stamps {
  private readonly editor: Editor;

  constructor(editor: Editor) {
    this.editor = editor;
  }

  /** The selection, or else everything, as RLE. Only a selection is cut. */
  copy(isCut: boolean): string {
    if (isCut && !this.editor.state().selection) throw new LifeError('Select the cells to cut first.');
    const pattern = this.editor.copy();
    if (!pattern.cells.box) throw new LifeError('There are no live cells to copy.');
    const text = writePattern(pattern, 'rle');
    if (isCut) this.editor.clear();
    return text;
  }

  pickUp(text: string, at: Point, repeats: boolean): Held {
    const warnings: string[] = [];
    const { cells, rule, format } = readPattern(text, {
      onWarning: (warning) => warnings.push(warning),
    });
    if (!cells.box) throw new LifeError('it has no live cells');
    this.editor.pickUp({ cells, rule }, at, repeats);
    const running = this.editor.playback.universe.rule;
    const otherRule = foreignRuleOf({ rule, format }, running);
    const losesStates = !sameCells(cells, cellsUnder(cells, rule, running));
    return { box: cells.box, otherRule, losesStates, warnings };
  }
}
