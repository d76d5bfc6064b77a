import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Editor } from '../core/editor/editor.ts';
import { createPattern } from '../core/pattern/pattern.ts';
import { Universe } from '../core/engines/universe.ts';
import { Cursor } from './cursor.ts';
import { type Spot, View } from './drawing/view.ts';
import { Mouse } from './mouse.ts';
import { Canvas } from './tty/canvas.ts';
import { nodeClock } from './tty/clock.ts';
import type { MouseEvent } from './tty/input.ts';

const between = (min: number, max: number) => fc.integer({ min, max });
const spots = fc.record({ column: between(0, 29), row: between(0, 9) });
const settings = fc.record({
  columns: between(30, 33),
  rows: between(11, 14),
  rule: fc.constantFrom('B3/S23', 'B3/S23:T501,503'),
  look: fc.constantFrom('ascii', 'blocks', 'halves', 'braille'),
  right: between(-9, 9),
  down: between(-9, 9),
});
type Setting = typeof settings extends fc.Arbitrary<infer Value> ? Value : never;

function desk({ columns, rows, rule, look, right, down }: Setting) {
  const universe = new Universe(createPattern({ rule }), { engine: 'reference' });
  const editor = new Editor(universe, { clock: nodeClock, intervalMs: 200, onChange() {} });
  const view = new View(universe.board, look === 'halves' ? 'blocks' : look, true);
  const cursor = new Cursor(editor, view);
  const mouse = new Mouse(editor, view, cursor);
  view.update(columns, rows, null);
  if (look === 'halves') view.zoom(1, null);
  view.scroll(right, down);
  return {
    editor,
    wheel: (action: MouseEvent['action'], spot: Spot) =>
      mouse.handle({ kind: 'mouse', action, button: undefined, ...spot }),
    drag: (button: MouseEvent['button'], ...path: Spot[]) => {
      path.forEach((spot, index) =>
        mouse.handle({ kind: 'mouse', action: index ? 'move' : 'press', button, ...spot }),
      );
      mouse.letGo();
    },
    /** The characters that show cells. */
    marked: () => {
      const canvas = new Canvas(columns, rows, { unicode: true, colour: false });
      view.update(columns, rows, editor.state().box);
      view.draw(canvas, universe.rule, (viewport) => editor.view(viewport));
      return canvas.glyphs.flatMap((glyph, at) =>
        glyph === ' ' ? [] : { column: at % columns, row: Math.floor(at / columns) },
      );
    },
  };
}

test('clicks reach every cell of the character under the pointer and no other, and a right click erases them', () => {
  fc.assert(
    fc.property(settings, spots, (setting, spot) => {
      const { editor, drag, marked } = desk(setting);
      const cells = { ascii: 1, blocks: 1, halves: 2, braille: 8 }[setting.look];
      for (let click = 1; click <= cells + 1; click++) {
        drag('left', spot);
        expect(editor.state().population).toBe(BigInt(Math.min(click, cells)));
        expect(marked()).toContainEqual(spot);
        expect(marked().length).toBeLessThanOrEqual(setting.look === 'blocks' ? 2 : 1);
      }
      drag('right', spot);
      expect(marked()).toEqual([]);
    }),
  );
});

test('a fast eraser empties whole characters along its way, and touches no others', () => {
  fc.assert(
    fc.property(settings, spots, spots, (setting, from, to) => {
      const { editor, drag } = desk({ ...setting, look: 'braille' });
      editor.fillRandomly(1, '', { x: -60n, y: -80n, width: 120n, height: 160n });
      const before = editor.state().population;
      drag('right', from, to);
      const characters = 1 + Math.max(Math.abs(to.column - from.column), Math.abs(to.row - from.row));
      expect(before - editor.state().population).toBe(BigInt(8 * characters));
    }),
    { numRuns: 30 },
  );
});

test('the wheel keeps a cell under the pointer, far out and back', () => {
  fc.assert(
    fc.property(settings, spots, (setting, spot) => {
      const { drag, marked, wheel } = desk({ ...setting, rule: 'B3/S23', look: 'blocks' });
      drag('left', spot);
      for (let notch = 0; notch < 16; notch++) {
        wheel(notch < 8 ? 'wheel-down' : 'wheel-up', spot);
        expect(marked()).toContainEqual(spot);
      }
    }),
  );
});
