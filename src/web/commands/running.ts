// Time, the rule and the board.
import { computed } from '@preact/signals';
import * as icons from 'lucide-preact';
import { derive, isStamping, rule } from '../derived.ts';
import { attempt } from '../notices.ts';
import { setRule } from '../rules.ts';
import { act } from '../session.ts';
import { stampRule } from '../stamps.ts';
import { type Behaviour, type Command, dialog } from './command.ts';

const hasPast = derive(({ generation, firstGeneration }) => generation > firstGeneration);

export const RUN_COMMANDS = {
  play: {
    label: 'Play or pause',
    icon: icons.Play,
    keys: ['Enter'],
    action: () => act(({ editor }) => editor.togglePlaying()),
  },
  step: {
    label: 'Step',
    icon: icons.StepForward,
    keys: ['Space'],
    action: () => act(({ editor }) => editor.step()),
  },
  hold: {
    label: 'Step while held',
    keys: ['Shift+Space'],
    repeats: true,
    action: () => act(({ editor }) => editor.hold(true)),
    release: () => act(({ editor }) => editor.hold(false)),
  },
  stepBack: {
    label: 'Step back',
    icon: icons.StepBack,
    keys: [','],
    repeats: true,
    isEnabled: hasPast,
    action: () => act(({ editor }) => editor.stepBack()),
  },
  reset: {
    label: 'Reset',
    icon: icons.RotateCcw,
    keys: ['Home'],
    isEnabled: hasPast,
    action: () => act(({ editor }) => editor.reset()),
  },
  goTo: { label: 'Go to generation…', icon: icons.FastForward, ...dialog('go-to', 'G') },
  pauseWhenSettled: {
    label: 'Pause when settled',
    icon: icons.Flag,
    keys: ['Shift+W'],
    isOn: derive(({ pausesWhenSettled }) => pausesWhenSettled),
    action: () => act(({ analysis }) => analysis.togglePausing()),
  },
  faster: { label: 'Faster', icon: icons.Rabbit, ...speed(1, '+', '=') },
  slower: { label: 'Slower', icon: icons.Turtle, ...speed(-1, '-', '_') },
  rule: { label: 'Rule…', icon: icons.Dna, ...dialog('rule', 'U') },
  stampRule: {
    label: 'Use stamp’s rule',
    keys: ['Shift+U'],
    isEnabled: computed(() => isStamping.value && ![undefined, rule.value.text].includes(stampRule.value)),
    action: () => attempt(setRule()),
  },
  board: { label: 'Board and edges…', icon: icons.Frame, ...dialog('board', 'B') },
} satisfies Record<string, Command>;

function speed(rungs: number, ...keys: string[]): Behaviour {
  return { keys, repeats: true, action: () => act(({ editor }) => editor.changeSpeed(rungs)) };
}
