import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from '../ui/form-dialog.tsx';
import { useAnswer } from '../ui/answer.ts';
import { Dialog } from '../ui/dialog.tsx';
import { useApp } from '../model/app.ts';

const TITLE = 'Name and comments';

interface Fields {
  readonly name: string;
  readonly author: string;
  readonly comments: string;
}

export function NotesDialog(): JSX.Element {
  const { session } = useApp();
  const { value: before } = useAnswer(async () => {
    const { name = '', author = '', comments } = await session.notes();
    return { name, author, comments: comments.join('\n') };
  });
  // The empty one takes the keys meanwhile, and can be closed if the worker never answers.
  return before ? <NotesForm before={before} /> : <Dialog title={TITLE} isWide children={null} />;
}

function NotesForm({ before }: { before: Fields }): JSX.Element {
  const { session } = useApp();
  const [notes, setNotes] = useState(before);
  const bound = (
    part: keyof Fields,
  ): { value: string; onInput: (event: { currentTarget: { value: string } }) => void } => ({
    value: notes[part],
    onInput: ({ currentTarget }) => setNotes((known) => ({ ...known, [part]: currentTarget.value })),
  });
  const submit = async (): Promise<void> => {
    const comments = notes.comments.trimEnd();
    const typed = {
      name: notes.name.trim() || undefined,
      author: notes.author.trim() || undefined,
      comments: comments === '' ? [] : comments.split('\n'),
    };
    if (notes !== before) await session.setNotes(typed);
  };
  return (
    <FormDialog title={TITLE} isWide verb="Done" onSubmit={submit}>
      <div class="columns roomy">
        <label class="field">
          Name
          <input {...bound('name')} />
        </label>
        <label class="field">
          Author
          <input {...bound('author')} />
        </label>
      </div>
      <label class="field">
        Comments
        <textarea class="comments" rows={10} spellcheck={false} {...bound('comments')} />
      </label>
    </FormDialog>
  );
}
