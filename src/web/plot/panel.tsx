import './plot.css';
import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { PopulationLog } from '../../core/playback/population-log.ts';
import { fetched } from '../lazy.ts';
import { attempt } from '../notices.ts';
import { plotPanel } from '../panels.ts';
import { state } from '../session.ts';

// The log is kept while the plot is hidden too, so that it opens with the run so far.
const log = new PopulationLog();
const revision = signal(0);
effect(() => {
  const now = state.value;
  if (now && log.record(now, now.firstGeneration)) revision.value = revision.peek() + 1;
});

export function PlotPanel(): JSX.Element | null {
  return plotPanel.value === 'shown' ? <Plot /> : null;
}

function Plot(): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const attaching = fetched(import('./chart.ts')).then(
      ({ attachChart }) => host.current && attachChart(host.current, log, revision),
    );
    attempt(attaching);
    const attached = attaching.catch(() => void (plotPanel.value = 'hidden'));
    return () => attempt(attached.then((detach) => detach?.()));
  }, []);
  return (
    <section class="plot" aria-label="Population plot">
      <div ref={host} role="img" aria-label="Population by generation" />
    </section>
  );
}
