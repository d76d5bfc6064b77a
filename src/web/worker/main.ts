// The worker holds the editor, so no engine ever holds up the page. Patterns stay here: their cells are trees of
// class instances, so a feature that needs them adds a service below and passes text, bytes or plain data.
import { expose, transfer } from 'comlink';
import { Editor } from '../../core/editor/editor.ts';
import type { EditorState } from '../../core/editor/state.ts';
import { LIMITS } from '../../core/util/limits.ts';
import { createPattern } from '../../core/pattern/pattern.ts';
import type { Viewport } from '../../core/render/raster.ts';
import { Universe } from '../../core/engines/universe.ts';
import { type Bitmap, bitmapOf } from '../render/bitmap.ts';
import { Autosave } from '../storage/autosave.ts';
import { browserClock } from '../util/clock.ts';
import { fetched } from '../util/lazy.ts';
import { type ChipPattern, chipPatternOf } from './chip.ts';
import { Files } from './files.ts';

/** At speed level 0. */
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
  onImport: fetched,
});
const autosave: Autosave = new Autosave(editor);

function onChange(): void {
  if (isPageCurrent) markStale?.();
  isPageCurrent = false;
  autosave.schedule();
}

const services = {
  editor,
  files: new Files(editor, autosave),
  chipPattern: (): ChipPattern => chipPatternOf(editor),
  ping: (): void => undefined,

  watch(listener: () => void): void {
    markStale = listener;
  },

  frame(viewport: Viewport): { state: EditorState; bitmap: Bitmap } {
    isPageCurrent = true;
    const bitmap = bitmapOf(editor.raster(viewport), editor.ghostRaster(viewport));
    return transfer({ state: editor.state(), bitmap }, [bitmap.tints.buffer]);
  },
};

export type Services = typeof services;

expose(services);
// After each call from the page.
addEventListener('message', () => autosave.schedule());
// A step that threw may have left the cells half done, so they must not replace what was saved.
addEventListener('error', () => {
  editor.run.pause();
  autosave.leaveRecord();
  onChange();
});
