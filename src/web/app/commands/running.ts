// Time, the rule and the board.
import * as icons from 'lucide-preact';
import { COMMANDS } from '../../../core/editor/commands/commands.ts';
import { dialog, type PageCommand, when } from './command.ts';

const hasPast = when(({ generation, firstGeneration }) => generation > firstGeneration);

export const RUN_COMMANDS = {
  play: { label: 'Play or pause', icon: icons.Play, keys: ['Enter'], run: COMMANDS.play },
  step: { label: 'Step', icon: icons.StepForward, keys: ['Space'], run: COMMANDS.step },
  hold: {
    label: 'Step while held',
    keys: ['Shift+Space'],
    repeats: true,
    run: (app) => COMMANDS.hold(app, true),
    release: (app) => COMMANDS.hold(app, false),
  },
  stepBack: {
    label: 'Step back',
    icon: icons.StepBack,
    keys: [','],
    repeats: true,
    isEnabled: hasPast,
    run: COMMANDS.stepBack,
  },
  reset: { label: 'Reset', icon: icons.RotateCcw, keys: ['Home'], isEnabled: hasPast, run: COMMANDS.reset },
  goTo: { label: 'Go to generation…', icon: icons.FastForward, ...dialog('go-to', 'G') },
  pauseWhenSettled: {
    label: 'Pause when settled',
    icon: icons.Flag,
    keys: ['Shift+W'],
    isOn: when(({ pausesWhenSettled }) => pausesWhenSettled),
    run: COMMANDS.pauseWhenSettled,
  },
  faster: { label: 'Faster', icon: icons.Rabbit, keys: ['+', '='], repeats: true, run: COMMANDS.faster },
  slower: { label: 'Slower', icon: icons.Turtle, keys: ['-', '_'], repeats: true, run: COMMANDS.slower },
  rule: { label: 'Rule…', icon: icons.Dna, ...dialog('rule', 'U') },
  stampRule: { label: 'Use stamp’s rule', keys: ['Shift+U'], run: (app) => COMMANDS.setRule(app) },
  board: { label: 'Board and edges…', icon: icons.Frame, ...dialog('board', 'B') },
} satisfies Record<string, PageCommand>;
