import type { Binding } from '../tty/bindings.ts';
import type { Canvas } from '../tty/canvas.ts';
import { ACCENT, BOLD, PLAIN } from '../tty/ink.ts';
import { drawPanel, PADDING } from './panels.ts';

/** The most lines in a column of the help. They fit a screen of 24 rows, and look no better taller. */
const TALLEST_STACK = 21;
const STACK_GAP = 3;

export type HelpEntry = Omit<Binding<never>, 'actions'>;
/** An entry, or a heading, or '' for a gap. */
type HelpLine = HelpEntry | string;

/** Lists the keys in columns. What a small screen cannot hold goes on later pages. Returns how many there are. */
export function drawHelp(canvas: Canvas, bindings: readonly HelpEntry[], page = 0): number {
  const stacks = stacked(bindings, Math.max(2, Math.min(TALLEST_STACK, canvas.rows - 3)));
  const labelWidth = Math.max(...bindings.map(({ label }) => label.length)) + PADDING;
  const stackWidth = labelWidth + Math.max(...bindings.map(({ purpose }) => purpose.length)) + STACK_GAP;
  const border = 2 * (1 + PADDING) - STACK_GAP;
  const stacksPerPage = Math.max(1, Math.floor((canvas.columns - border) / stackWidth));
  const pages = Math.ceil(stacks.length / stacksPerPage);
  const shown = stacks.slice((page % pages) * stacksPerPage).slice(0, stacksPerPage);

  const height = Math.max(...shown.map(({ length }) => length));
  const margin = canvas.rows >= height + 5 ? 1 : 0;
  const title = pages > 1 ? `Keys ${(page % pages) + 1}/${pages}: ? turns the page` : 'Keys';
  const { left, top, right } = drawPanel(
    canvas,
    title,
    shown.length * stackWidth + border,
    height + 2 * margin + 2,
  );
  for (const [stackIndex, stack] of shown.entries()) {
    const column = left + 1 + PADDING + stackIndex * stackWidth;
    for (const [index, line] of stack.entries()) {
      const row = top + 1 + margin + index;
      if (typeof line === 'string') {
        canvas.write(column, row, line, BOLD, right);
      } else {
        canvas.write(column, row, line.label, ACCENT | BOLD, right);
        canvas.write(column + labelWidth, row, line.purpose, PLAIN, right);
      }
    }
  }
  return pages;
}

/** Fills columns of so many lines, and breaks a section only where no column could hold it. */
function stacked(bindings: readonly HelpEntry[], height: number): HelpLine[][] {
  const sections: HelpLine[][] = [];
  for (const binding of bindings) {
    if (binding.heading) sections.push([binding.heading]);
    else if ((sections.at(-1)?.length ?? height) === height) sections.push([]);
    sections.at(-1)?.push(binding);
  }
  const stacks: HelpLine[][] = [];
  for (const section of sections) {
    const last = stacks.at(-1);
    if (last && last.length + 1 + section.length <= height) last.push('', ...section);
    else stacks.push(section);
  }
  return stacks;
}
