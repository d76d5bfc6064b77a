import type { EditorState } from '../../core/editor/state.ts';
import { shortCount } from '../../core/util/text.ts';
import type { Universe } from '../../core/engines/universe.ts';
import type { Controls } from '../controls.ts';
import type { Canvas } from '../tty/canvas.ts';
import { drawMarks } from './marks.ts';
import { drawStatus } from './status.ts';
import { drawToolbar } from './toolbar.ts';

/** Draws all that lies under dialogs and messages: the cells, the editor's marks and the bottom rows. */
export class Picture {
  private readonly controls: Controls;
  private widest: { readonly universe: Universe; readonly population: number } | undefined;

  constructor(controls: Controls) {
    this.controls = controls;
  }

  /** Returns the state that it has drawn. */
  draw(canvas: Canvas, title: string, offersHelp: boolean): EditorState {
    const { editor, view, cursor, work } = this.controls;
    const state = editor.state();
    const { universe, isFinished } = editor.playback;
    const { stretch, population, board } = state;
    const widestSoFar = this.widest?.universe === universe ? this.widest.population : 0;
    this.widest = { universe, population: Math.max(widestSoFar, shortCount(population).length) };

    view.update(canvas.columns, canvas.rows - 1, state.box);
    cursor.stayInView();
    view.draw(canvas, universe.rule, (viewport) => editor.view(viewport));
    drawMarks(canvas, view, editor, state, cursor);
    if (cursor.cell) drawToolbar(canvas, state, universe.rule, cursor.cell, work.isUnsaved);
    const isLong = stretch && stretch.kind !== 'play' && stretch.to - stretch.from > 1n;
    drawStatus(canvas, {
      title,
      figures: state,
      populationWidth: this.widest.population,
      rule: state.rule,
      board,
      speed: state.speed,
      isPaused: !state.isPlaying && !isFinished,
      // An empty sheet has not died.
      fate:
        population === 0n && state.generation === state.firstGeneration && cursor.cell
          ? undefined
          : state.fate,
      journey: isLong ? stretch : undefined,
      error: state.error,
      detail: view.detail,
      isFollowing: view.isFollowing,
      offersHelp,
    });
    return state;
  }
}
