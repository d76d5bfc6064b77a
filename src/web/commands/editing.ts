import * as icons from 'lucide-preact';
import type { Turn } from '../../core/cells/orientation.ts';
import { isPanning } from '../board/view.ts';
import { derive } from '../derived.ts';
import { attempt } from '../notices.ts';
import { act } from '../session.ts';
import { copy, pasteByAsking } from './clipboard.ts';
import { type Behaviour, type Command, dialog } from './command.ts';

const hasSelection = derive(({ selection }) => selection !== null);
const hasCells = derive(({ box }) => box !== null);
const canTurn = derive(({ box, isStamping }) => box !== null || isStamping);

export const EDIT_COMMANDS = {
  undo: {
    label: 'Undo',
    icon: icons.Undo2,
    keys: ['Mod+Z'],
    repeats: true,
    isEnabled: derive(({ canUndo }) => canUndo),
    action: () => act(({ editor }) => editor.travel('undo')),
  },
  redo: {
    label: 'Redo',
    icon: icons.Redo2,
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    repeats: true,
    isEnabled: derive(({ canRedo }) => canRedo),
    action: () => act(({ editor }) => editor.travel('redo')),
  },
  cut: {
    label: 'Cut',
    icon: icons.Scissors,
    keys: ['Mod+X'],
    isEnabled: hasSelection,
    action: () => attempt(copy(true)),
  },
  copy: {
    label: 'Copy',
    icon: icons.Copy,
    keys: ['Mod+C'],
    isEnabled: hasCells,
    action: () => attempt(copy(false)),
  },
  paste: {
    label: 'Paste',
    icon: icons.ClipboardPaste,
    keys: ['Mod+V'],
    action: () => attempt(pasteByAsking()),
  },
  clear: {
    label: 'Clear',
    icon: icons.Trash2,
    keys: ['Delete', 'Backspace'],
    action: () => act(({ editor }) => editor.clear()),
  },
  selectAll: {
    label: 'Select all',
    icon: icons.SquareDashedMousePointer,
    keys: ['Mod+A'],
    action() {
      isPanning.value = false;
      act(({ editor }) => editor.selectAll());
    },
  },
  cancel: {
    label: 'Put away, deselect or stop',
    icon: icons.X,
    keys: ['Escape'],
    action: () => act(({ editor }) => editor.cancel()),
  },
  rotateRight: { label: 'Rotate right', icon: icons.RotateCwSquare, ...turn('clockwise', 'R') },
  rotateLeft: { label: 'Rotate left', icon: icons.RotateCcwSquare, ...turn('anticlockwise', 'Shift+R') },
  flipAcross: { label: 'Flip left to right', icon: icons.FlipVertical2, ...turn('flip-horizontal', 'M') },
  flipDown: { label: 'Flip top to bottom', icon: icons.FlipHorizontal2, ...turn('flip-vertical', 'Shift+M') },

  catalog: { label: 'Catalogue…', icon: icons.Shapes, ...dialog('catalog', 'C') },
  random: { label: 'Random fill…', icon: icons.Dices, ...dialog('random', 'N') },
  text: { label: 'Text…', icon: icons.Type, ...dialog('text', 'T') },
  picture: { label: 'Picture…', icon: icons.Image, ...dialog('picture', 'I') },
} satisfies Record<string, Command>;

function turn(way: Turn, key: string): Behaviour {
  return { keys: [key], isEnabled: canTurn, action: () => act(({ editor }) => editor.turn(way)) };
}
