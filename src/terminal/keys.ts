import { powerOfTwo } from '../core/util/bits.ts';
import type { Turn } from '../core/cells/orientation.ts';
import type { Binding } from './bindings.ts';
import type { Controls } from './controls.ts';
import {
  askForBoard,
  askForFill,
  askForGeneration,
  askForRule,
  askForStamp,
  askForState,
  changeEdges,
  chooseState,
  showAnswers,
  togglePausing,
} from './dialogs/questions.ts';

type Action = (controls: Controls) => void;

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** Shares of the screen. */
const [SHORT_PAN, LONG_PAN] = [1 / 12, 1 / 2];

function bind(action: Action, ...chords: string[]): Record<string, Action> {
  return Object.fromEntries(chords.map((chord) => [chord, action]));
}

/** Binds an action that turns the player into the editor. */
function bindEdit(action: Action, ...chords: string[]): Record<string, Action> {
  const edit: Action = (controls) => {
    controls.cursor.show();
    action(controls);
  };
  return bind(edit, ...chords);
}

function arrows(
  modifier: string,
  action: (controls: Controls, right: number, down: number) => void,
): Record<string, Action> {
  return Object.fromEntries(
    Object.entries(DIRECTIONS).map(([key, [right, down]]) => [
      modifier + key,
      (controls: Controls) => action(controls, right, down),
    ]),
  );
}

/** In the player arrows pan, and in the editor they move the cursor. */
function moves(modifier: string, share: number, selects: boolean): Record<string, Action> {
  return arrows(modifier, ({ cursor, view }, right, down) =>
    cursor.cell ? cursor.move(right, down, selects) : view.pan(right * share, down * share),
  );
}

function pans(modifier: string): Record<string, Action> {
  return arrows(modifier, ({ view }, right, down) => view.pan(right * SHORT_PAN, down * SHORT_PAN));
}

/** The editor zooms about its cursor, unless the view follows the cells. */
function zoom(doublings: number): Action {
  return ({ cursor, view, live }) => {
    if (!cursor.cell || view.isFollowing) return view.zoom(doublings, live);
    view.zoomAbout(doublings, cursor.show());
  };
}

function turn(way: Turn, chord: string): Record<string, Action> {
  return bindEdit(({ editor }) => editor.turn(way), chord);
}

function stateDigits(): Record<string, Action> {
  return Object.fromEntries(
    Array.from('123456789', (digit) => [digit, (controls: Controls) => chooseState(controls, Number(digit))]),
  );
}

function toggleEditing({ cursor, editor }: Controls): void {
  if (cursor.cell) return cursor.hide();
  editor.pause();
  cursor.show();
  cursor.isMarked = true;
}

function toggleSelecting({ editor }: Controls): void {
  const isSelecting = editor.editing().tool === 'select';
  editor.useTool(isSelecting ? 'draw' : 'select');
  if (!isSelecting) editor.select(null);
}

function cancel({ editor }: Controls): void {
  const { tool, selection, isStamping } = editor.editing();
  if (tool !== 'select' || selection || isStamping) editor.cancel();
  editor.useTool('draw');
}

function clearSelection({ editor }: Controls): void {
  if (editor.editing().selection) editor.clear();
}

/** Every key, in the order of the help. The lines without actions speak of the mouse. */
export const KEYS: readonly Binding<Controls>[] = [
  {
    heading: 'Run',
    label: 'Enter',
    purpose: 'play or pause',
    actions: bind(({ editor }) => editor.togglePlaying(), 'Enter'),
  },
  {
    label: 'Space  b',
    purpose: 'step forward, back',
    actions: { ...bind(({ editor }) => editor.step(), ' '), ...bind(({ editor }) => editor.stepBack(), 'b') },
  },
  // Where the terminal reports its release, the screen takes this key first.
  {
    label: 'Shift+Space',
    purpose: 'step while held',
    actions: bind(({ editor }) => editor.step(), 'Shift+ '),
  },
  {
    label: 'Tab',
    purpose: 'step at this speed',
    actions: bind(({ editor }) => editor.step(powerOfTwo(editor.playback.speed.exponent)), 'Tab'),
  },
  {
    label: '+  -',
    purpose: 'faster, slower',
    actions: {
      ...bind(({ editor }) => editor.changeSpeed(1), '+', '='),
      ...bind(({ editor }) => editor.changeSpeed(-1), '-', '_'),
    },
  },
  {
    label: 'g  Home',
    purpose: 'go to, back to start',
    actions: { ...bind(askForGeneration, 'g'), ...bind(({ editor }) => editor.reset(), 'Home') },
  },
  { label: 'P', purpose: 'pause when settled', actions: bind(togglePausing, 'P') },

  { heading: 'Look', label: 'Arrows', purpose: 'pan, or move cursor', actions: moves('', SHORT_PAN, false) },
  { label: 'Ctrl+Arrows', purpose: 'pan; or middle drag', actions: { ...pans('Ctrl+'), ...pans('Alt+') } },
  {
    label: ']  [  Wheel',
    purpose: 'zoom in, out',
    actions: { ...bind(zoom(-1), ']', 'PageUp'), ...bind(zoom(1), '[', 'PageDown') },
  },
  {
    label: 'f  F',
    purpose: 'fit, follow',
    actions: {
      ...bind(({ view, live }) => view.fit(live), 'f'),
      ...bind(({ view }) => view.toggleFollowing(), 'F'),
    },
  },
  {
    label: 'i  C',
    purpose: 'identify, census',
    actions: {
      ...bind((controls) => showAnswers(controls, 'identity'), 'i'),
      ...bind((controls) => showAnswers(controls, 'census'), 'C'),
    },
  },

  {
    heading: 'Finish',
    label: 's  S',
    purpose: 'save, save as',
    actions: { ...bind(({ work }) => work.save(), 's', 'Ctrl+s'), ...bind(({ work }) => work.saveAs(), 'S') },
  },
  { label: 'Esc', purpose: 'cancel', actions: bind(cancel, 'Escape') },
  { label: '?', purpose: 'this help', actions: bind((controls) => controls.voice.turnHelpPage(), '?', 'F1') },
  { label: 'q', purpose: 'quit', actions: bind((controls) => controls.quit(), 'q', 'Q') },

  { heading: 'Draw', label: 'Click, drag', purpose: 'draw; right: erase', actions: {} },
  { label: 'e', purpose: 'cursor on, off', actions: bind(toggleEditing, 'e') },
  {
    label: 'x',
    purpose: 'toggle cell, or stamp',
    actions: bind(({ cursor }) => cursor.act(), 'x', 'Insert'),
  },
  {
    label: '1-9  t',
    purpose: 'state to draw with',
    actions: { ...stateDigits(), ...bind(askForState, 't') },
  },
  { label: '/', purpose: 'pick a stamp', actions: bind(askForStamp, '/') },
  { label: 'n', purpose: 'fill at random', actions: bind(askForFill, 'n') },
  {
    label: 'Delete',
    purpose: 'clear selected or all',
    actions: { ...bindEdit(({ editor }) => editor.clear(), 'Delete'), ...bind(clearSelection, 'Backspace') },
  },
  {
    label: 'u  U',
    purpose: 'undo, redo',
    actions: {
      ...bind(({ editor }) => editor.travel('undo'), 'u'),
      ...bind(({ editor }) => editor.travel('redo'), 'U', 'Ctrl+r', 'Ctrl+y'),
    },
  },

  {
    heading: 'Select',
    label: 'v  a',
    purpose: 'select, select all',
    actions: {
      ...bindEdit(toggleSelecting, 'v'),
      ...bindEdit(({ editor }) => editor.selectAll(), 'a', 'Ctrl+a'),
    },
  },
  { label: 'Shift+Arrows', purpose: 'select, or pan far', actions: moves('Shift+', LONG_PAN, true) },
  { label: 'm', purpose: 'move the selection', actions: bind(({ cursor }) => cursor.carrySelection(), 'm') },
  {
    label: 'c  d  p',
    purpose: 'copy, cut, paste',
    actions: {
      ...bind(({ clipboard }) => clipboard.copy(), 'c'),
      ...bind(({ clipboard }) => clipboard.cut(), 'd', 'Ctrl+x'),
      ...bind(({ clipboard }) => clipboard.paste(), 'p', 'Ctrl+v'),
    },
  },
  {
    label: '>  <',
    purpose: 'rotate right, left',
    actions: { ...turn('clockwise', '>'), ...turn('anticlockwise', '<') },
  },
  {
    label: 'X  Y',
    purpose: 'flip across, down',
    actions: { ...turn('flip-horizontal', 'X'), ...turn('flip-vertical', 'Y') },
  },

  { heading: 'Universe', label: 'r', purpose: 'rule', actions: bind(askForRule, 'r') },
  {
    label: 'B  E',
    purpose: 'board size, edges',
    actions: { ...bind(askForBoard, 'B'), ...bind(changeEdges, 'E') },
  },
];
