// Keys in place of the mouse.
import { clickAtCursor, moveCursor } from '../board/keyboard.ts';
import { camera, panBy, size } from '../board/view.ts';
import { act } from '../session.ts';
import type { Behaviour, Command } from './command.ts';

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const CURSOR_COMMANDS = {
  moveCursor: { label: 'Move the cursor', ...arrows('', (right, down) => moveCursor(right, down)) },
  drawCell: { label: 'Use the tool, or stamp', keys: ['A'], action: () => clickAtCursor('primary') },
  eraseCell: { label: 'Erase a cell', keys: ['X'], action: () => clickAtCursor('secondary') },
  stretch: { label: 'Select', ...arrows('Shift+', (right, down) => moveCursor(right, down, true)) },
  nudge: { label: 'Move the selection', ...arrows('Alt+', nudge) },
  scroll: { label: 'Pan', ...arrows('Mod+', scroll) },
} satisfies Record<string, Command>;

function arrows(modifier: string, move: (right: number, down: number) => void): Behaviour {
  const ways = new Map(Object.entries(ARROWS).map(([key, way]) => [modifier + key, way]));
  return {
    keys: [...ways.keys()],
    repeats: true,
    action(chord = '') {
      const [right, down] = ways.get(chord) ?? [0, 0];
      move(right, down);
    },
  };
}

/** By a cell, or by a pixel when zoomed out. */
function nudge(right: number, down: number): void {
  const stride = 1n << BigInt(Math.max(0, camera.peek().zoom));
  act(({ editor }) => editor.nudge(BigInt(right) * stride, BigInt(down) * stride));
}

function scroll(right: number, down: number): void {
  const { width, height } = size.peek();
  const stride = Math.min(width, height) / 8;
  panBy(right * stride, down * stride);
}
