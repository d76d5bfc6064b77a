// The tool, and the state that it draws.
import { computed } from '@preact/signals';
import * as icons from 'lucide-preact';
import type { ToolName } from '../../core/editor/tools.ts';
import { isPanning } from '../board/view.ts';
import { derive, rule } from '../derived.ts';
import { act } from '../session.ts';
import type { Behaviour, Command } from './command.ts';

/** Digits that follow each other within this time make one number. */
const TYPING_MS = 1000;
let typed = { digits: '', at: 0 };

const currentTool = derive(({ tool }) => tool);
const hasStates = computed(() => rule.value.states > 2);

export const TOOL_COMMANDS = {
  draw: { label: 'Draw', icon: icons.Pencil, ...tool('draw', 'D') },
  erase: { label: 'Erase', icon: icons.Eraser, ...tool('erase', 'E') },
  select: { label: 'Select', icon: icons.SquareDashed, ...tool('select', 'S') },
  pan: {
    label: 'Pan',
    icon: icons.Hand,
    keys: ['H'],
    isOn: isPanning,
    action: () => (isPanning.value = true),
  },
  typeState: {
    label: 'Draw state, by number',
    keys: '1234567890'.split(''),
    isEnabled: hasStates,
    action: (digit = '') => typeState(digit),
  },
  nextState: {
    label: 'Next state',
    keys: ['K'],
    repeats: true,
    isEnabled: hasStates,
    action: () => stepState(1),
  },
  previousState: {
    label: 'Previous state',
    keys: ['J'],
    repeats: true,
    isEnabled: hasStates,
    action: () => stepState(-1),
  },
} satisfies Record<string, Command>;

function tool(name: ToolName, key: string): Behaviour {
  return {
    keys: [key],
    isOn: computed(() => currentTool.value === name && !isPanning.value),
    action() {
      isPanning.value = false;
      act(({ editor }) => editor.useTool(name));
    },
  };
}

/** State 0 is drawn by the eraser. */
export function drawWith(state: number): void {
  isPanning.value = false;
  act(({ editor }) => (state === 0 ? editor.useTool('erase') : editor.drawWith(state)));
}

function typeState(digit: string): void {
  const { states } = rule.peek();
  if (states === 2) return;
  const longer = typed.digits + digit;
  const goesOn = performance.now() - typed.at < TYPING_MS && Number(longer) < states;
  typed = { digits: goesOn ? longer : digit, at: performance.now() };
  drawWith(Number(typed.digits));
}

function stepState(steps: number): void {
  if (rule.peek().states === 2) return;
  isPanning.value = false;
  act(({ controls }) => controls.stepDrawState(steps));
}
