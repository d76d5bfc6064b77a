import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseGenerations } from '../../../core/util/counts.ts';
import { TextField } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { useApp } from '../model/app.ts';

export function GoToDialog(): JSX.Element {
  const { session } = useApp();
  const [text, setText] = useState('');
  const go = async (): Promise<void> => session.run.goTo(parseGenerations(text));
  return (
    <FormDialog title="Go to generation" verb="Go" onSubmit={go}>
      <TextField label="Generation" value={text} onChange={setText} />
      <p class="hint">Forward or back, and of any size: 1000, 1e9 or 2^64.</p>
    </FormDialog>
  );
}
