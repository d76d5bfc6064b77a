import * as icons from 'lucide-preact';
import { whyNoAges } from '../../../core/ages/ages.ts';
import { COMMANDS } from '../../../core/editor/commands/commands.ts';
import type { Theme } from '../../../core/images/palette.ts';
import { sentence } from '../../util/wording.ts';
import { chosenAges } from '../board/ages.ts';
import type { App } from '../model/app.ts';
import type { SidePanelName } from '../model/panels.ts';
import { type Behaviour, dialog, type Group, type PageCommand } from './command.ts';

export const VIEW_COMMANDS = {
  zoomIn: {
    label: 'Zoom in',
    icon: icons.ZoomIn,
    keys: [']', 'PageUp'],
    repeats: true,
    run: COMMANDS.zoomIn,
  },
  zoomOut: {
    label: 'Zoom out',
    icon: icons.ZoomOut,
    keys: ['[', 'PageDown'],
    repeats: true,
    run: COMMANDS.zoomOut,
  },
  fit: { label: 'Fit', icon: icons.Maximize, keys: ['F'], run: COMMANDS.fit },
  follow: {
    label: 'Follow',
    icon: icons.LocateFixed,
    keys: ['Shift+F'],
    isOn: ({ view }) => view.isFollowing,
    run: COMMANDS.follow,
  },
  ages: {
    label: 'Ages and trails',
    icon: icons.Footprints,
    keys: ['Y'],
    isOn: (app) => chosenAges(app).value === 'shown',
    run: toggleAges,
  },
  plot: {
    label: 'Population plot',
    icon: icons.ChartLine,
    keys: ['P'],
    isOn: ({ panels }) => panels.plot.value === 'shown',
    run: ({ panels: { plot } }) => (plot.value = plot.value === 'shown' ? 'hidden' : 'shown'),
  },
  analysis: { label: 'Identify and count', icon: icons.ScanSearch, keys: ['W'], ...panel('analysis') },
  find: { label: 'Find the selection', icon: icons.SearchCheck, keys: ['/'], ...panel('find') },
  search: { label: 'Soup search', icon: icons.Telescope, ...panel('search') },
  nokia: { label: 'Nokia 5110', icon: icons.Smartphone, ...panel('nokia') },
  lightTheme: { label: 'Light theme', icon: icons.Sun, ...theme('light') },
  darkTheme: { label: 'Dark theme', icon: icons.Moon, ...theme('dark') },
  systemTheme: { label: 'System theme', icon: icons.SunMoon, ...theme('system') },
  shortcuts: { label: 'Shortcuts…', icon: icons.Keyboard, ...dialog('shortcuts', '?') },
} satisfies Record<string, PageCommand>;

const own = VIEW_COMMANDS;

export const VIEW: Group = {
  title: 'View',
  sections: [
    [
      own.zoomIn,
      own.zoomOut,
      own.fit,
      own.follow,
      own.ages,
      own.analysis,
      own.find,
      own.search,
      own.plot,
      own.nokia,
    ],
    [own.lightTheme, own.darkTheme, own.systemTheme],
    [own.shortcuts],
  ],
};

/** Where the switch changes nothing on the board, it says why. */
function toggleAges(app: App): void {
  const [chosen, state] = [chosenAges(app), app.frames.state.value];
  chosen.value = chosen.value === 'shown' ? 'hidden' : 'shown';
  if (chosen.value === 'hidden' || !state) return;
  const refusal = whyNoAges({ rule: app.frames.rule.value, board: state.board });
  if (refusal) app.notices.show(sentence(refusal));
  else if (state.generation === state.firstGeneration && !state.isPlaying)
    app.notices.show('Ages and trails will show once the pattern runs.');
}

function panel(name: SidePanelName): Behaviour {
  return {
    isOn: ({ panels }) => panels.side.value === name,
    run: ({ panels: { side } }) => (side.value = side.value === name ? undefined : name),
  };
}

function theme(choice: Theme | 'system'): Behaviour {
  return {
    isOn: ({ chosenTheme }) => chosenTheme.value === choice,
    run: ({ chosenTheme }) => (chosenTheme.value = choice),
  };
}
