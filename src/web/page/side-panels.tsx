import { effect, signal } from '@preact/signals';
import type { FunctionComponent, JSX } from 'preact';
import { fetched } from '../lazy.ts';
import { attempt } from '../notices.ts';
import { sidePanel, type SidePanelName } from '../panels.ts';

const LOADERS: Record<SidePanelName, () => Promise<FunctionComponent>> = {
  analysis: async () => (await import('../analysis/panel.tsx')).AnalysisPanel,
  nokia: async () => (await import('../nokia/panel.tsx')).NokiaPanel,
};

const loaded = signal<Partial<Record<SidePanelName, FunctionComponent>>>({});

effect(() => {
  if (sidePanel.value) attempt(load(sidePanel.value));
});

async function load(name: SidePanelName): Promise<void> {
  try {
    const Panel = await fetched(LOADERS[name]());
    loaded.value = { ...loaded.peek(), [name]: Panel };
  } catch (error) {
    if (sidePanel.peek() === name) sidePanel.value = undefined;
    throw error;
  }
}

export function SidePanels(): JSX.Element | null {
  const Panel = sidePanel.value && loaded.value[sidePanel.value];
  return Panel ? <Panel /> : null;
}
