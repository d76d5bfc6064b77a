// The worker owns the editor, so no engine ever holds up the page. Patterns stay here: their cells are trees of
// class instances, so a feature that needs them adds a service below and trades in text, bytes or plain data.
import { expose, transfer } from 'comlink';
import { Editor } from '../../core/editor/editor.ts';
import type { EditorState } from '../../core/editor/state.ts';
import { LIMITS } from '../../core/util/limits.ts';
import { createPattern } from '../../core/pattern/pattern.ts';
import type { Viewport } from '../../core/render/raster.ts';
import { Universe } from '../../core/engines/universe.ts';
import { type Picture, pictureOf } from '../board/picture.ts';
import { browserClock } from '../clock.ts';
import { Keeper } from '../keeping/keeper.ts';
import { Analysis } from './analysis.ts';
import { type ChipPattern, chipPatternOf } from './chip.ts';
import { Controls } from './controls.ts';
import { Files } from './files.ts';
import { Stamps } from './stamps.ts';

interface Frame {
  readonly state: EditorState;
  readonly picture: Picture;
}

/** Rung 0 of the ladder of speeds. */
const START_INTERVAL_MS = 50;
const UNIVERSE_OPTIONS = { memoryMiB: LIMITS.browserMemory.most };

/** Tells the page that its frame is out of date. Once is enough until it asks for the next. */
let markStale: (() => void) | undefined;
let isPageCurrent = false;

const editor = new Editor(new Universe(createPattern(), UNIVERSE_OPTIONS), {
  clock: browserClock,
  intervalMs: START_INTERVAL_MS,
  universeOptions: UNIVERSE_OPTIONS,
  onChange,
});
const keeper: Keeper = new Keeper(editor);

function onChange(): void {
  if (isPageCurrent) markStale?.();
  isPageCurrent = false;
  keeper.notice();
}

const services = {
  editor,
  stamps: new Stamps(editor),
  analysis: new Analysis(editor),
  controls: new Controls(editor),
  chip: { pattern: (): ChipPattern => chipPatternOf(editor) },
  files: new Files(editor, keeper),

  ping: (): void => undefined,

  watch(listener: () => void): void {
    markStale = listener;
  },

  frame(viewport: Viewport): Frame {
    isPageCurrent = true;
    const picture = pictureOf(editor.view(viewport), editor.ghostView(viewport));
    return transfer({ state: editor.state(), picture }, [picture.tints.buffer]);
  },
};

export type Services = typeof services;

expose(services);
// After each call from the page.
addEventListener('message', () => keeper.notice());
// A step that threw may have left the cells half done, so they must not replace what was kept.
addEventListener('error', () => {
  editor.pause();
  keeper.leaveRecord();
  onChange();
});
