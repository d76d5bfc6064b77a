import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { fetched } from '../util/lazy.ts';
import { useApp } from './model/app.ts';
import type { SidePanelName } from './model/panels.ts';

const LOADERS: Record<SidePanelName, () => Promise<FunctionComponent>> = {
  analysis: async () => (await import('./analysis/panel.tsx')).AnalysisPanel,
  find: async () => (await import('./analysis/find-panel.tsx')).FindPanel,
  search: async () => (await import('./search/panel.tsx')).SearchPanel,
  nokia: async () => (await import('./nokia/panel.tsx')).NokiaPanel,
};

export function SidePanels(): JSX.Element | null {
  const { panels, notices, files } = useApp();
  const name = panels.side.value;
  const [loaded, setLoaded] = useState<Partial<Record<SidePanelName, FunctionComponent>>>({});
  useLayoutEffect(() => {
    if (!name) return;
    fetched(LOADERS[name]()).then(
      (Panel) => setLoaded((others) => ({ ...others, [name]: Panel })),
      (error: unknown) => {
        if (panels.side.value === name) panels.side.value = undefined;
        notices.showError(error);
      },
    );
  }, [name]);
  const Panel = name && loaded[name];
  // A search belongs to no tab.
  return Panel ? <Panel key={name === 'search' ? name : files.shownTab.value} /> : null;
}
