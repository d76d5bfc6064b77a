// The worker holds the editors, so no engine ever holds up the page. Patterns stay here: their cells are trees of
// class instances, so a feature that needs them adds a service below and passes text, bytes or plain data.
import { expose, transfer } from 'comlink';
import type { Session } from '../../core/editor/session.ts';
import type { Rule } from '../../core/rules/rule.ts';
import type { EditorState } from '../../core/editor/state.ts';
import { holding } from '../../core/render/framing.ts';
import type { Viewport } from '../../core/render/raster.ts';
import type { Script } from '../../core/playback/script.ts';
import { bitmapOf } from '../render/bitmap.ts';
import type { Frame } from '../session/frames.ts';
import { type ChipPattern, chipPatternOf } from './chip.ts';
import { Files } from './files.ts';
import { Solving } from './solving.ts';
import { Tabs } from './tabs.ts';

/** Tells the page that its frame is out of date. Once is enough until it asks for the next. */
let markStale: (() => void) | undefined;
let isPageCurrent = false;
let sentRule: Rule | undefined;
let sentScript: Script | null = null;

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

  frame(wanted: Viewport, follows: boolean): Frame<EditorState> {
    const { editor, key } = tabs.shown;
    isPageCurrent = true;
    const state = editor.state();
    const viewport = follows ? holding(wanted, state.box) : wanted;
    const bitmap = bitmapOf(editor.raster(viewport), editor.ghostRaster(viewport));
    const rule = editor.rule() === sentRule ? undefined : (sentRule = editor.rule());
    const script = editor.script() === sentScript ? undefined : (sentScript = editor.script());
    return transfer({ tab: key, state, bitmap, rule, script }, [bitmap.tints.buffer]);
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
