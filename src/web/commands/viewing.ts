import { computed } from '@preact/signals';
import * as icons from 'lucide-preact';
import { fit, isFollowing, zoomBy } from '../board/view.ts';
import { attempt } from '../notices.ts';
import { plotPanel, sidePanel, type SidePanelName } from '../panels.ts';
import { chosenTheme } from '../theme.ts';
import { type Behaviour, type Command, dialog } from './command.ts';

export const VIEW_COMMANDS = {
  zoomIn: {
    label: 'Zoom in',
    icon: icons.ZoomIn,
    keys: [']', 'PageUp'],
    repeats: true,
    action: () => zoomBy(1),
  },
  zoomOut: {
    label: 'Zoom out',
    icon: icons.ZoomOut,
    keys: ['[', 'PageDown'],
    repeats: true,
    action: () => zoomBy(-1),
  },
  fit: { label: 'Fit', icon: icons.Maximize, keys: ['F'], action: () => attempt(fit()) },
  follow: {
    label: 'Follow',
    icon: icons.LocateFixed,
    keys: ['Shift+F'],
    isOn: isFollowing,
    action: () => (isFollowing.value = !isFollowing.value),
  },
  plot: {
    label: 'Population plot',
    icon: icons.ChartLine,
    keys: ['P'],
    isOn: computed(() => plotPanel.value === 'shown'),
    action: () => (plotPanel.value = plotPanel.value === 'shown' ? 'hidden' : 'shown'),
  },
  analysis: { label: 'Identify and count', icon: icons.ScanSearch, keys: ['W'], ...panel('analysis') },
  nokia: { label: 'Nokia 5110', icon: icons.Smartphone, ...panel('nokia') },
  lightTheme: { label: 'Light theme', icon: icons.Sun, ...theme('light') },
  darkTheme: { label: 'Dark theme', icon: icons.Moon, ...theme('dark') },
  systemTheme: { label: 'System theme', icon: icons.SunMoon, ...theme('system') },
  shortcuts: { label: 'Shortcuts…', icon: icons.Keyboard, ...dialog('shortcuts', '?') },
} satisfies Record<string, Command>;

function panel(name: SidePanelName): Behaviour {
  const isOn = computed(() => sidePanel.value === name);
  return { isOn, action: () => (sidePanel.value = isOn.value ? undefined : name) };
}

function theme(choice: typeof chosenTheme.value): Behaviour {
  return { isOn: computed(() => chosenTheme.value === choice), action: () => (chosenTheme.value = choice) };
}
