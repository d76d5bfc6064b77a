import './analysis.css';
import { RefreshCw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Identity } from '../../core/analysis/identify/identity.ts';
import { describeIdentity, describeSubject } from '../../core/analysis/wording.ts';
import type { Report } from '../../core/editor/analyst.ts';
import type { Outcome } from '../../core/editor/job.ts';
import { shortCount } from '../../core/util/text.ts';
import { COMMANDS } from '../commands/commands.ts';
import { CommandButton } from '../page/command-controls.tsx';
import { Button } from '../ui/button.tsx';
import { SidePanel } from '../ui/side-panel.tsx';
import { capitalised, sentence } from '../wording.ts';
import { CensusTable } from './census-table.tsx';
import { ask, isOutdated, isStopped, keepAsking, report, stop } from './report.ts';

export function AnalysisPanel(): JSX.Element {
  useLayoutEffect(keepAsking, []);
  return (
    <SidePanel
      name="analysis"
      title="Identify and count"
      action={<Button label="Look again from this generation" icon={RefreshCw} onClick={ask} />}
      closeLabel="Close the answers"
    >
      <div class="answers" role="group" aria-label="Answers" aria-busy={isOutdated.value} tabIndex={0}>
        {isStopped.value ? <p class="hint">Stopped.</p> : report.value && <Answers report={report.value} />}
      </div>
      <CommandButton command={COMMANDS.pauseWhenSettled} showsLabel />
    </SidePanel>
  );
}

function Answers({ report }: { report: Report }): JSX.Element {
  const { identity, census, canFind, found } = report;
  return (
    <>
      {(report.isSelection || report.generation > 0n) && (
        <p class="hint subject">{capitalised(describeSubject(report))}</p>
      )}
      <div role="status">{identity?.answer && <IdentityFacts identity={identity.answer} />}</div>
      {identity && <Pending outcome={identity} doing="Looking" />}
      {census && <Pending outcome={census} doing="Counting" />}
      {census?.answer && <CensusTable census={census.answer} canFind={canFind} found={found} />}
    </>
  );
}

function IdentityFacts({ identity }: { identity: Identity }): JSX.Element {
  if (identity.kind === 'dies' && identity.generation === 0n)
    return <p>Draw something, and this will say what it is.</p>;
  const { headline, facts } = describeIdentity(identity);
  return (
    <>
      <h3>{capitalised(headline)}</h3>
      <dl>
        {facts
          // The table below has the ash.
          .filter(([label]) => label !== 'ash')
          .map(([label, value]) => (
            <div key={label} class={label === 'apgcode' ? 'code' : undefined}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
    </>
  );
}

function Pending({ outcome, doing }: { outcome: Outcome<unknown>; doing: string }): JSX.Element | null {
  if (outcome.problem !== undefined) return <p class="hint">{sentence(outcome.problem)}</p>;
  if (outcome.answer !== undefined) return null;
  return (
    <p class="pending hint">
      {doing}: generation {shortCount(outcome.reached)}
      <Button label="Stop" onClick={stop} />
    </p>
  );
}
