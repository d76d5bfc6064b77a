// Changes that depend on the editor as it is now, which the page knows only as of its last frame.
import type { Editor } from '../../core/editor/editor.ts';
import type { Board } from '../../core/pattern/board.ts';
import { cellsUnder } from '../../core/pattern/pattern.ts';
import { sameCells } from '../../core/cells/transform.ts';

export class Controls {
  private readonly editor: Editor;

  constructor(editor: Editor) {
    this.editor = editor;
  }

  setSpeed(rung: number): void {
    this.editor.changeSpeed(rung - this.editor.playback.rung);
  }

  /** Goes round the states that can be drawn. */
  stepDrawState(steps: number): void {
    const count = this.editor.playback.universe.rule.states - 1;
    this.editor.drawWith(1 + ((this.editor.editing().drawState - 1 + steps + count) % count));
  }

  /** Without text, the rule is the stamp's. If any cell had to change its state, returns how many are now dead. */
  setRule(text?: string): bigint | undefined {
    const before = this.editor.snapshot();
    if (text === undefined) this.editor.switchToStampRule();
    else this.editor.setRule(text);
    const { cells, rule } = this.editor.snapshot();
    const isWhole = sameCells(before.cells, cellsUnder(before.cells, before.rule, rule));
    return isWhole ? undefined : before.cells.population - cells.population;
  }

  /** Returns how many cells the board would drop, and sets it only if that is none. */
  setBoardIfSafe(board: Board | null): bigint {
    const lost = this.editor.cellsLostTo(board);
    if (lost === 0n) this.editor.setBoard(board);
    return lost;
  }
}
