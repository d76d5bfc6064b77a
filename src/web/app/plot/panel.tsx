import './plot.css';
import { type ReadonlySignal, useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { PopulationLog } from '../../../core/playback/population-log.ts';
import { fetched } from '../../util/lazy.ts';
import { useApp } from '../model/app.ts';

/** The log is kept while the plot is hidden too, so that it opens with the run so far. */
export function PlotPanel(): JSX.Element | null {
  const { frames, panels } = useApp();
  const log = useMemo(() => new PopulationLog(), []);
  const revision = useSignal(0);
  useSignalEffect(() => {
    const now = frames.state.value;
    if (now && log.record(now, now.firstGeneration)) revision.value = revision.peek() + 1;
  });
  return panels.plot.value === 'shown' ? <Plot log={log} revision={revision} /> : null;
}

function Plot({ log, revision }: { log: PopulationLog; revision: ReadonlySignal<number> }): JSX.Element {
  const app = useApp();
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const attaching = fetched(import('./chart.ts')).then(
      ({ attachChart }) => host.current && attachChart(host.current, log, [revision, app.theme]),
    );
    app.attempt(attaching);
    const attached = attaching.catch(() => void (app.panels.plot.value = 'hidden'));
    return () => app.attempt(attached.then((detach) => detach?.()));
  }, []);
  return (
    <section class="plot" aria-label="Population plot">
      <div ref={host} role="img" aria-label="Population by generation" />
    </section>
  );
}
