// Keeps a question before the worker, and its report here, while the panel is open.
import { effect, signal } from '@preact/signals';
import type { Report } from '../../core/editor/analyst.ts';
import { derive } from '../derived.ts';
import { attempt } from '../notices.ts';
import { foundBoxes } from '../panels.ts';
import { act, services } from '../session.ts';

/** A stroke or a drag is let finish before it is asked about. */
const QUIET_MS = 250;

/** After an edit it is the last report, marked as outdated, so that the panel does not flicker. */
export const report = signal<Report | undefined>(undefined);
export const isOutdated = signal(true);
export const isStopped = signal(false);

const revision = derive(({ analysisRevision }) => analysisRevision);
const subject = derive(({ edition, selection: box }) =>
  [edition, box?.x, box?.y, box?.width, box?.height].join(),
);

export function ask(): void {
  isStopped.value = false;
  act(({ analysis }) => analysis.ask('both'));
}

export function stop(): void {
  isStopped.value = true;
  act(({ analysis }) => analysis.cancel());
}

/** Asks now, and again whenever the answer no longer holds. Returns a way to end that. */
export function keepAsking(): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [isOpen, askedAbout] = [true, subject.peek()];
  const askSoon = (): void => {
    clearTimeout(timer);
    isOutdated.value = true;
    timer = setTimeout(() => {
      timer = undefined;
      ask();
    }, QUIET_MS);
  };
  const receive = (latest: Report | undefined): void => {
    if (!isOpen) return;
    foundBoxes.value = latest?.found?.boxes ?? [];
    if (timer !== undefined || isStopped.peek()) return;
    if (latest) [report.value, isOutdated.value] = [latest, false];
    else askSoon();
  };

  ask();
  const ends = [
    revision.subscribe(() => attempt(services.analysis.report().then(receive))),
    effect(() => {
      if (subject.value !== askedAbout) askSoon();
      askedAbout = subject.value;
    }),
  ];
  return () => {
    isOpen = false;
    clearTimeout(timer);
    for (const end of ends) end();
    [report.value, foundBoxes.value] = [undefined, []];
    stop();
  };
}
