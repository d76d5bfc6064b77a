// The worker holds the editors, so no engine ever holds up the page. Patterns stay here: their cells are trees of
// class instances, so a feature that needs them adds a service below and passes text, bytes or plain data.
import { expose, transfer } from 'comlink';
import type { Session } from '../../core/editor/session.ts';
import type { Rule } from '../../core/rules/rule.ts';
import type { EditorState } from '../../core/editor/state.ts';
import type { Viewport } from '../../core/render/raster.ts';
import { type Bitmap, bitmapOf } from '../render/bitmap.ts';
import { type ChipPattern, chipPatternOf } from './chip.ts';
import { Files } from './files.ts';
import { Solving } from './solving.ts';
import { Tabs } from './tabs.ts';

/** Tells the page that its frame is out of date. Once is enough until it asks for the next. */
let markStale: (() => void) | undefined;
let isPageCurrent = false;
/** A frame has the rule only when it has changed, since a rule file's can be large. */
let sentRule: Rule | undefined;

function onChange(): void {
  if (isPageCurrent) markStale?.();
  isPageCurrent = false;
}

const tabs = new Tabs(onChange);

const services = {
  /** That of the shown tab. Comlink looks it up anew for each call. */
  get editor(): Session {
    return tabs.shown.session;
  },
  tabs,
  files: new Files(tabs),
  solving: new Solving(tabs),
  chipPattern: (): ChipPattern => chipPatternOf(tabs.shown.editor),
  ping: (): void => undefined,

  watch(listener: () => void): void {
    markStale = listener;
  },

  frame(viewport: Viewport): { tab: number; state: EditorState; bitmap: Bitmap; rule: Rule | undefined } {
    const { editor, key } = tabs.shown;
    isPageCurrent = true;
    const bitmap = bitmapOf(editor.raster(viewport), editor.ghostRaster(viewport));
    const rule = editor.rule() === sentRule ? undefined : (sentRule = editor.rule());
    return transfer({ tab: key, state: editor.state(), bitmap, rule }, [bitmap.tints.buffer]);
  },
};

export type Services = typeof services;

expose(services);
// After each call from the page.
addEventListener('message', () => tabs.shown.autosave.schedule());
// A step that threw may have left the cells half done, so they must not replace what was saved.
addEventListener('error', () => {
  const { editor, autosave } = tabs.shown;
  editor.run.pause();
  autosave.piece.leaveRecord();
  autosave.schedule();
  onChange();
});
