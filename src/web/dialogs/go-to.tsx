import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseGenerations } from '../../core/util/counts.ts';
import { change } from '../session.ts';
import { TextField } from '../ui/fields.tsx';
import { FormDialog } from './form-dialog.tsx';

export function GoToDialog(): JSX.Element {
  const [text, setText] = useState('');
  const go = async (): Promise<void> => {
    const generation = parseGenerations(text);
    await change(({ editor }) => editor.goTo(generation));
  };
  return (
    <FormDialog title="Go to generation" verb="Go" onSubmit={go}>
      <TextField label="Generation" value={text} onChange={setText} />
      <p class="hint">Forward or back, and of any size: 1000, 1e9 or 2^64.</p>
    </FormDialog>
  );
}
