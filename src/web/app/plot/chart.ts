import 'uplot/dist/uPlot.min.css';
import type { ReadonlySignal } from '@preact/signals';
import uPlot from 'uplot';
import type { PopulationLog } from '../../../core/playback/population-log.ts';
import { shortCount } from '../../../core/util/text.ts';

const REDRAW_MS = 100;
const FONT = '11px system-ui, sans-serif';
/** Generations and cells come whole, so ticks do too. */
const TICK_STEPS = Array.from({ length: 13 }, (_, power) =>
  [1, 2, 5].map((step) => step * 10 ** power),
).flat();

/** Draws the log in `host`, and again as any of `causes` changes, until the function that it returns is called. */
export function attachChart(
  host: HTMLElement,
  log: PopulationLog,
  causes: readonly ReadonlySignal<unknown>[],
): () => void {
  let axes = log.axes();
  let drawn = log.samples;
  const caption = Object.assign(document.createElement('span'), { className: 'caption' });
  const colour = (name: string) => (): string => getComputedStyle(host).getPropertyValue(`--${name}`);
  const labelsOf = (axis: 0 | 1, ticks: number[]): string[] =>
    ticks.map((tick) => shortCount(axes[axis].origin + BigInt(Math.round(tick)) * axes[axis].unit));
  const look = { font: FONT, stroke: colour('muted'), ticks: { show: false }, incrs: TICK_STEPS };

  const chart = new uPlot(
    {
      width: host.clientWidth,
      height: host.clientHeight,
      padding: [10, 36, 0, 0],
      legend: { show: false },
      cursor: { y: false, drag: { x: false, y: false } },
      scales: {
        x: { time: false, range: (_, least, most) => [least, Math.max(most, least + 10)] },
        y: { range: (_, __, most) => [0, Math.max(most * 1.05, 5)] },
      },
      axes: [
        { ...look, size: 22, space: 110, grid: { show: false }, values: (_, ticks) => labelsOf(0, ticks) },
        {
          ...look,
          space: 24,
          size: (_, labels: string[] | null) =>
            20 + 6.5 * Math.max(3, ...(labels ?? []).map(({ length }) => length)),
          grid: { stroke: colour('line'), width: 1 },
          values: (_, ticks) => labelsOf(1, ticks),
        },
      ],
      series: [
        {},
        {
          stroke: colour('accent'),
          fill: () => `${colour('accent')()}22`,
          width: 1.5,
          points: { show: false },
        },
      ],
      hooks: { setCursor: [({ cursor }) => describe(cursor.idx)] },
    },
    [axes[0].values, axes[1].values],
    host,
  );
  host.append(caption);

  /** The point under the pointer, or else the whole run. */
  function describe(index: number | null | undefined): void {
    const pointed = typeof index === 'number' ? drawn[index] : undefined;
    const [first, last] = [drawn.at(0), drawn.at(-1)];
    if (!first || !last) return;
    const peak = drawn.reduce((most, { population }) => (population > most ? population : most), 0n);
    const summary = `Generations ${shortCount(first.generation)} to ${shortCount(last.generation)}, peak population ${shortCount(peak)}`;
    host.ariaLabel = summary;
    caption.textContent = pointed
      ? `Generation ${shortCount(pointed.generation)}, population ${shortCount(pointed.population)}`
      : summary;
  }

  let timer: number | undefined;
  const redraw = (): void => {
    [timer, axes, drawn] = [undefined, log.axes(), [...log.samples]];
    chart.setData([axes[0].values, axes[1].values]);
    describe(chart.cursor.idx);
  };
  const redrawSoon = (): number => (timer ??= setTimeout(redraw, REDRAW_MS));
  const stops = causes.map((cause) => cause.subscribe(redrawSoon));
  const observer = new ResizeObserver(() =>
    chart.setSize({ width: host.clientWidth, height: host.clientHeight }),
  );
  observer.observe(host);

  return () => {
    for (const stop of stops) stop();
    clearTimeout(timer);
    observer.disconnect();
    chart.destroy();
  };
}
