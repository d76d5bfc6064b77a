import { proxy } from 'comlink';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { SolverJob } from '../../../core/editor/document/solving.ts';
import { capitalised, messageOf, sentence } from '../../util/wording.ts';
import { useApp } from '../model/app.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Problem } from '../ui/fields.tsx';

const TITLES: Record<SolverJob, string> = { parent: 'Find a parent', stabilise: 'Stabilise' };

/** Stays while the solver works, and afterwards only to say why there is no answer. Closing cancels the work. */
export function SolveDialog({ job }: { job: SolverJob }): JSX.Element {
  const app = useApp();
  const { session, panels, notices } = app;
  const [stage, setStage] = useState('starting');
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => {
    let isOpen = true;
    session.solving.solve(job, proxy(setStage)).then(
      (outcome) => {
        notices.show(sentence(outcome));
        if (isOpen) panels.closeDialog();
      },
      (error: unknown) => setProblem(messageOf(error)),
    );
    return () => {
      isOpen = false;
      app.attempt(session.solving.cancel());
    };
  }, [job]);
  return (
    <Dialog title={TITLES[job]}>
      {problem === undefined && <p role="status">{capitalised(stage)}…</p>}
      <Problem text={problem} />
      <div class="actions">
        {problem === undefined && <progress aria-label="Progress" />}
        <Button label={problem === undefined ? 'Cancel' : 'OK'} onClick={panels.closeDialog} />
      </div>
    </Dialog>
  );
}
