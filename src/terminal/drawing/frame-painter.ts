import { shortCount } from '../../core/util/text.ts';
import type { Canvas } from '../tty/canvas.ts';
import { drawMarks, type Frame } from './marks.ts';
import { drawStatus } from './status.ts';
import { drawToolbar } from './toolbar.ts';
import type { TerminalView } from './view.ts';

interface Captions {
  readonly title: string;
  readonly isUnsaved: boolean;
  readonly offersHelp: boolean;
}

/** Draws all that lies under dialogs and notices: the cells, the editor's marks and the bottom rows. */
export class FramePainter {
  /** The longest that the population has been, since the last edit or step back. */
  private widest = { editVersion: 0, generation: 0n, length: 0 };

  draw(canvas: Canvas, view: TerminalView, frame: Frame, { title, isUnsaved, offersHelp }: Captions): void {
    const { state, rule, cursor } = frame;
    const { advance, population, generation, editVersion } = state;
    const isSameRun = editVersion === this.widest.editVersion && generation >= this.widest.generation;
    const length = Math.max(isSameRun ? this.widest.length : 0, shortCount(population).length);
    this.widest = { editVersion, generation, length };

    view.draw(canvas, rule, frame.cells);
    drawMarks(canvas, view, frame);
    if (cursor) drawToolbar(canvas, state, rule, cursor.cell, isUnsaved);
    const isLong = advance && advance.kind !== 'play' && advance.to - advance.from > 1n;
    drawStatus(canvas, {
      ...state,
      title,
      summary: state,
      populationWidth: length,
      isPaused: !state.isPlaying && !state.isFinished,
      // An empty document has not died.
      fate: population === 0n && generation === state.firstGeneration && cursor ? undefined : state.fate,
      advance: isLong ? advance : undefined,
      detail: view.detail,
      isFollowing: view.isFollowing,
      offersHelp,
    });
  }
}
