import * as icons from 'lucide-preact';
import { COMMANDS } from '../../../core/editor/commands/commands.ts';
import type { SolverJob } from '../../../core/editor/document/solving.ts';
import { type Behaviour, dialog, type PageCommand, when } from './command.ts';

export const EDIT_COMMANDS = {
  undo: {
    label: 'Undo',
    icon: icons.Undo2,
    keys: ['Mod+Z'],
    repeats: true,
    isEnabled: when(({ canUndo }) => canUndo),
    run: COMMANDS.undo,
  },
  redo: {
    label: 'Redo',
    icon: icons.Redo2,
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    repeats: true,
    isEnabled: when(({ canRedo }) => canRedo),
    run: COMMANDS.redo,
  },
  cut: {
    label: 'Cut',
    icon: icons.Scissors,
    keys: ['Mod+X'],
    isEnabled: when(({ selection }) => selection !== null),
    run: COMMANDS.cut,
  },
  copy: {
    label: 'Copy',
    icon: icons.Copy,
    keys: ['Mod+C'],
    isEnabled: when(({ box }) => box !== null),
    run: COMMANDS.copy,
  },
  paste: {
    label: 'Paste',
    icon: icons.ClipboardPaste,
    keys: ['Mod+V'],
    run: ({ clipboard }) => clipboard.pasteByAsking(),
  },
  clear: { label: 'Clear', icon: icons.Trash2, keys: ['Delete', 'Backspace'], run: COMMANDS.clear },
  selectAll: {
    label: 'Select all',
    icon: icons.SquareDashedMousePointer,
    keys: ['Mod+A'],
    run(app) {
      app.view.isPanning.value = false;
      return COMMANDS.selectAll(app);
    },
  },
  cancel: {
    label: 'Cancel, put away, deselect or stop',
    icon: icons.X,
    keys: ['Escape'],
    run: COMMANDS.cancel,
  },
  rotateRight: { label: 'Rotate right', icon: icons.RotateCwSquare, ...turn(COMMANDS.rotateRight, 'R') },
  rotateLeft: { label: 'Rotate left', icon: icons.RotateCcwSquare, ...turn(COMMANDS.rotateLeft, 'Shift+R') },
  flipAcross: { label: 'Flip left to right', icon: icons.FlipVertical2, ...turn(COMMANDS.flipAcross, 'M') },
  flipDown: {
    label: 'Flip top to bottom',
    icon: icons.FlipHorizontal2,
    ...turn(COMMANDS.flipDown, 'Shift+M'),
  },
  advancePiece: {
    label: 'Advance alone',
    icon: icons.ClockArrowUp,
    keys: ['.', '>'],
    repeats: true,
    isEnabled: when(({ selection, isStamping }) => selection !== null || isStamping),
    run: COMMANDS.advancePiece,
  },
  retreatPiece: {
    label: 'Take the stamp back a generation',
    icon: icons.ClockArrowDown,
    keys: ['<'],
    repeats: true,
    isEnabled: when(({ isStamping, placement }) => isStamping && placement?.generations !== 0),
    run: COMMANDS.retreatPiece,
  },
  stabilise: { label: 'Stabilise', icon: icons.Anchor, ...solve('stabilise', 'Shift+S') },
  findParent: { label: 'Find a parent', icon: icons.SearchCode, ...solve('parent', 'Shift+P') },
  pasteMode: { label: 'Paste as or, xor or copy', keys: ['V'], run: COMMANDS.nextPasteMode },

  catalog: { label: 'Catalogue…', icon: icons.Shapes, ...dialog('catalog', 'C') },
  random: { label: 'Random fill…', icon: icons.Dices, ...dialog('random', 'N') },
  text: { label: 'Text…', icon: icons.Type, ...dialog('text', 'T') },
  picture: { label: 'Picture…', icon: icons.Image, ...dialog('picture', 'I') },
} satisfies Record<string, PageCommand>;

function solve(job: SolverJob, key: string): Behaviour {
  return {
    keys: [key],
    isEnabled: when(({ box }) => box !== null),
    run: ({ panels }) => (panels.dialog.value = { name: 'solve', job }),
  };
}

function turn(run: PageCommand['run'], key: string): Behaviour {
  return { keys: [key], isEnabled: when(({ box, isStamping }) => box !== null || isStamping), run };
}
