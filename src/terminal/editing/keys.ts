import { whyNoAges } from '../../core/ages/ages.ts';
import { COMMANDS } from '../../core/editor/commands/commands.ts';
import type { ToolName } from '../../core/editor/tools/tools.ts';
import { LifeError } from '../../core/util/errors.ts';
import type { Binding } from '../tty/bindings.ts';
import { centreSymmetry, nextPasteMode, nextSymmetry, nudge, retreatPiece, toggleTool } from './building.ts';
import type { TerminalControls } from './controls.ts';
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
  solve,
} from './questions.ts';

type Action = (controls: TerminalControls) => unknown;

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LETTER_DIRECTIONS = { h: [-1, 0], l: [1, 0], k: [0, -1], j: [0, 1] };
/** Shares of the screen. */
const [SHORT_PAN, LONG_PAN] = [1 / 12, 1 / 2];

function bind(action: Action, ...chords: string[]): Record<string, Action> {
  return Object.fromEntries(chords.map((chord) => [chord, action]));
}

/** Binds an action that turns the player into the editor. */
function bindEdit(action: Action, ...chords: string[]): Record<string, Action> {
  const edit: Action = (controls) => {
    controls.cursor.show();
    return action(controls);
  };
  return bind(edit, ...chords);
}

function bindTool(tool: ToolName, chord: string): Record<string, Action> {
  return bindEdit((controls) => toggleTool(controls, tool), chord);
}

function arrows(
  modifier: string,
  action: (controls: TerminalControls, right: number, down: number) => unknown,
  directions: Record<string, number[]> = DIRECTIONS,
): Record<string, Action> {
  return Object.fromEntries(
    Object.entries(directions).map(([key, [right, down]]) => [
      modifier + key,
      (controls: TerminalControls) => action(controls, right, down),
    ]),
  );
}

/** In the player arrows pan, and in the editor they move the cursor. */
function moves(modifier: string, share: number, move: typeof COMMANDS.moveCursor): Record<string, Action> {
  return arrows(modifier, (controls, right, down) =>
    controls.cursor.cell ? move(controls, right, down) : controls.view.pan(right * share, down * share),
  );
}

function pans(modifier: string): Record<string, Action> {
  return arrows(modifier, ({ view }, right, down) => view.pan(right * SHORT_PAN, down * SHORT_PAN));
}

/** The editor zooms about its cursor, unless the view follows the cells. */
function zoom(doublings: number, aboutMiddle: Action): Action {
  return (controls) => {
    const { cursor, view } = controls;
    return cursor.cell && !view.isFollowing
      ? view.zoomAbout(doublings, cursor.show())
      : aboutMiddle(controls);
  };
}

function stateDigits(): Record<string, Action> {
  return Object.fromEntries(
    Array.from('123456789', (digit) => [
      digit,
      (controls: TerminalControls) => chooseState(controls, Number(digit)),
    ]),
  );
}

async function toggleEditing({ cursor, session }: TerminalControls): Promise<void> {
  if (cursor.cell) return cursor.hide();
  await session.run.pause();
  cursor.show();
  cursor.isMarked = true;
}

async function toggleSelecting({ session }: TerminalControls): Promise<void> {
  const isSelecting = (await session.status()).tool === 'select';
  await session.tools.useTool(isSelecting ? 'draw' : 'select');
  if (!isSelecting) await session.select(null);
}

async function toggleAges({ session, overlay }: TerminalControls): Promise<void> {
  const [{ showsAges, board }, rule] = [await session.state(), await session.rule()];
  await session.showAges(!showsAges);
  overlay.tell(
    showsAges
      ? 'cells are plain'
      : (whyNoAges({ rule, board }) ?? 'young cells are green, and trails orange'),
  );
}

async function togglePauseWhenSettled(controls: TerminalControls): Promise<void> {
  const pauses = await COMMANDS.pauseWhenSettled(controls);
  controls.overlay.tell(`play will ${pauses ? '' : 'not '}pause when the pattern settles`);
}

/** A shape or the ruler goes first, and its tool at the next press. */
async function cancel(controls: TerminalControls): Promise<void> {
  const { session, mouse } = controls;
  if (mouse.isDragging) return mouse.endDrag('cancelDrag');
  const { tool, selection, isStamping, span, advance } = await session.status();
  if (tool === 'draw' || selection || isStamping || span || advance?.kind === 'go-to')
    await COMMANDS.cancel(controls);
  if (!span) await session.tools.useTool('draw');
}

async function cut(controls: TerminalControls): Promise<void> {
  if (!(await controls.session.status()).selection)
    throw new LifeError('select some cells first: v, or a for all');
  await COMMANDS.cut(controls);
}

async function clearSelection(controls: TerminalControls): Promise<void> {
  if ((await controls.session.status()).selection) await COMMANDS.clear(controls);
}

/** Every key, in the order of the help. The lines without actions speak of the mouse. */
export const KEYS: readonly Binding<TerminalControls>[] = [
  { heading: 'Run', label: 'Enter', purpose: 'play or pause', actions: bind(COMMANDS.play, 'Enter') },
  {
    label: 'Space  b',
    purpose: 'step forward, back',
    actions: { ...bind(COMMANDS.step, ' '), ...bind(COMMANDS.stepBack, 'b') },
  },
  // Where the terminal reports its release, the screen takes this key first.
  { label: 'Shift+Space', purpose: 'step while held', actions: bind(COMMANDS.step, 'Shift+ ') },
  { label: 'Tab', purpose: 'step at this speed', actions: bind(COMMANDS.stepAtSpeed, 'Tab') },
  {
    label: '+  -',
    purpose: 'faster, slower',
    actions: { ...bind(COMMANDS.faster, '+', '='), ...bind(COMMANDS.slower, '-', '_') },
  },
  {
    label: 'g  Home',
    purpose: 'go to, back to start',
    actions: { ...bind(askForGeneration, 'g'), ...bind(COMMANDS.reset, 'Home') },
  },
  { label: 'P', purpose: 'pause when settled', actions: bind(togglePauseWhenSettled, 'P') },

  {
    heading: 'Look',
    label: 'Arrows',
    purpose: 'pan, or move cursor',
    actions: moves('', SHORT_PAN, COMMANDS.moveCursor),
  },
  { label: 'Ctrl+Arrows', purpose: 'pan; or middle drag', actions: { ...pans('Ctrl+'), ...pans('Alt+') } },
  {
    label: ']  [  Wheel',
    purpose: 'zoom in, out',
    actions: {
      ...bind(zoom(-1, COMMANDS.zoomIn), ']', 'PageUp'),
      ...bind(zoom(1, COMMANDS.zoomOut), '[', 'PageDown'),
    },
  },
  {
    label: 'f  F',
    purpose: 'fit, follow',
    actions: { ...bind(({ view }) => view.fitInTurn(), 'f'), ...bind(COMMANDS.follow, 'F') },
  },
  { label: 'A', purpose: 'ages and trails', actions: bind(toggleAges, 'A') },
  {
    label: 'i  C  *',
    purpose: 'identify, count, find',
    actions: {
      ...bind((controls) => showAnswers(controls, 'identity'), 'i'),
      ...bind((controls) => showAnswers(controls, 'census'), 'C'),
      ...bind((controls) => showAnswers(controls, 'matches'), '*'),
    },
  },

  {
    heading: 'Finish',
    label: 's  S',
    purpose: 'save, save as',
    actions: {
      ...bind(({ saver }) => saver.save(), 's', 'Ctrl+s'),
      ...bind(({ saver }) => saver.saveAs(), 'S'),
    },
  },
  {
    label: 'Esc  ?',
    purpose: 'cancel, this help',
    actions: { ...bind(cancel, 'Escape'), ...bind(({ overlay }) => overlay.turnHelpPage(), '?', 'F1') },
  },
  { label: 'q', purpose: 'quit', actions: bind((controls) => controls.quit(), 'q', 'Q') },

  { heading: 'Draw', label: 'Click, drag', purpose: 'draw; right: erase', actions: {} },
  {
    label: 'e  x',
    purpose: 'cursor, toggle or lay',
    actions: { ...bind(toggleEditing, 'e'), ...bind(({ cursor }) => cursor.toggle(), 'x', 'Insert') },
  },
  {
    label: 'L  O  R',
    purpose: 'line, outline, ruler',
    actions: { ...bindTool('line', 'L'), ...bindTool('rectangle', 'O'), ...bindTool('ruler', 'R') },
  },
  {
    label: 'w  W',
    purpose: 'symmetry, its centre',
    actions: { ...bindEdit(nextSymmetry, 'w'), ...bindEdit(centreSymmetry, 'W') },
  },
  {
    label: '1-9  t',
    purpose: 'state to draw with',
    actions: { ...stateDigits(), ...bind(askForState, 't') },
  },
  {
    label: '/  n',
    purpose: 'stamp, fill at random',
    actions: { ...bind(askForStamp, '/'), ...bind(askForFill, 'n') },
  },
  {
    label: 'T  I',
    purpose: 'stamp text, a picture',
    actions: {
      ...bind(async (controls) => (await import('./making.ts')).askForText(controls), 'T'),
      ...bind(async (controls) => (await import('./making.ts')).askForPicture(controls), 'I'),
    },
  },
  {
    label: 'r  B  E',
    purpose: 'rule, board, edges',
    actions: { ...bind(askForRule, 'r'), ...bind(askForBoard, 'B'), ...bind(changeEdges, 'E') },
  },
  {
    label: 'Delete',
    purpose: 'clear selected or all',
    actions: { ...bindEdit(COMMANDS.clear, 'Delete'), ...bind(clearSelection, 'Backspace') },
  },
  {
    label: 'u  U  Z',
    purpose: 'undo, redo, undo edit',
    actions: {
      ...bind(COMMANDS.undo, 'u'),
      ...bind(COMMANDS.redo, 'U', 'Ctrl+r', 'Ctrl+y'),
      ...bind(COMMANDS.undoEdit, 'Z'),
    },
  },

  {
    heading: 'Select and place',
    label: 'v  a',
    purpose: 'select, select all',
    actions: { ...bindEdit(toggleSelecting, 'v'), ...bindEdit(COMMANDS.selectAll, 'a', 'Ctrl+a') },
  },
  {
    label: 'Shift+Arrows',
    purpose: 'select, or pan far',
    actions: moves('Shift+', LONG_PAN, COMMANDS.extendSelection),
  },
  {
    label: 'm  h j k l',
    purpose: 'move, nudge',
    actions: {
      ...bind(({ cursor }) => cursor.moveSelection(), 'm'),
      ...arrows('', nudge, LETTER_DIRECTIONS),
    },
  },
  {
    label: 'c  d  p',
    purpose: 'copy, cut, paste',
    actions: {
      ...bind(COMMANDS.copy, 'c'),
      ...bind(cut, 'd', 'Ctrl+x'),
      ...bind((controls) => COMMANDS.paste(controls, { deselects: true }), 'p', 'Ctrl+v'),
    },
  },
  { label: 'M', purpose: 'paste: or, xor, copy', actions: bind(nextPasteMode, 'M') },
  {
    label: '> <  X Y',
    purpose: 'rotate, flip',
    actions: {
      ...bindEdit(COMMANDS.rotateRight, '>'),
      ...bindEdit(COMMANDS.rotateLeft, '<'),
      ...bindEdit(COMMANDS.flipAcross, 'X'),
      ...bindEdit(COMMANDS.flipDown, 'Y'),
    },
  },
  {
    label: '.  ,',
    purpose: 'advance alone, back',
    actions: { ...bind(COMMANDS.advancePiece, '.'), ...bind(retreatPiece, ',') },
  },
  {
    label: 'K  G',
    purpose: 'stabilise, get parent',
    actions: {
      ...bindEdit((controls) => solve(controls, 'stabilise'), 'K'),
      ...bindEdit((controls) => solve(controls, 'parent'), 'G'),
    },
  },
];
