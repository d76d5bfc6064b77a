import { type LucideIcon, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { parseRule } from '../../../core/rules/parse.ts';
import { counted, groupDigits, printable, shortCount } from '../../../core/util/text.ts';
import { paintThumbnail } from '../../render/thumbnail.ts';
import { nameOfRule } from '../../util/rule-names.ts';
import { useAnswer } from '../ui/answer.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Problem } from '../ui/fields.tsx';
import type { RecordSummary } from '../../storage/record.ts';
import { useApp } from '../model/app.ts';

const PAGE_LENGTH = 20;
const THUMBNAIL = { width: 48, height: 48 };
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function EarlierDialog(): JSX.Element {
  const app = useApp();
  const { files } = app.session;
  const [deletions, setDeletions] = useState(0);
  const { value: earlier, refusal } = useAnswer(() => files.listEarlier(), deletions);
  const [length, setLength] = useState(PAGE_LENGTH);
  const { summaries = [], shownId, laterCount = 0 } = earlier ?? {};
  const others = summaries.map(({ id }) => id).filter((id) => id !== shownId);
  const remove = (ids: string[]): void =>
    app.attempt(files.deleteEarlier(ids).then(() => setDeletions((count) => count + 1)));
  return (
    <Dialog title="Earlier work">
      <div class="file-dialog">
        <Problem text={app.files.failureText.value ?? refusal} />
        <ul class="earlier">
          {summaries.slice(0, length).map((summary) => (
            <Entry
              key={summary.id}
              summary={summary}
              isShown={summary.id === shownId}
              onOpen={() => {
                if (summary.id !== shownId) void app.files.open('That work', files.openEarlier(summary.id));
                app.panels.closeDialog();
              }}
              onDelete={() => remove([summary.id])}
            />
          ))}
        </ul>
        {summaries.length > length && (
          <Button label="Show more" onClick={() => setLength(length + PAGE_LENGTH)} />
        )}
        <p class="hint">
          {earlier && summaries.length === 0 && 'Nothing yet. '}
          Work is kept in this browser as you go. Save what matters to a file too, since clearing the
          browser’s data clears this list.
        </p>
        {laterCount > 0 && (
          <p class="hint">Saved by a later version of Život, and left alone: {laterCount} more.</p>
        )}
        {others.length > 1 && (
          <div class="actions">
            <DeleteButton
              label={`Delete all ${groupDigits(others.length)} that are not open here`}
              onDelete={() => remove(others)}
            />
          </div>
        )}
      </div>
    </Dialog>
  );
}

interface EntryProps {
  readonly summary: RecordSummary;
  readonly isShown: boolean;
  readonly onOpen: () => void;
  readonly onDelete: () => void;
}

function Entry({ summary, isShown, onOpen, onDelete }: EntryProps): JSX.Element {
  const { id, savedAt, rule, generation, population } = summary;
  const title = printable(summary.title) || 'Untitled';
  return (
    <li>
      <button type="button" class="button entry" onClick={onOpen}>
        <Thumbnail id={id} rule={rule} />
        <span>
          <strong>{title}</strong>
          <span class="hint">
            {counted(population, 'cell', shortCount)} · generation {shortCount(generation)} ·{' '}
            {nameOfRule(rule)}
          </span>
          <span class="hint">{isShown ? 'Open in this tab' : WHEN.format(savedAt)}</span>
        </span>
      </button>
      {!isShown && <DeleteButton label={`Delete ${title}`} icon={Trash2} onDelete={onDelete} />}
    </li>
  );
}

interface DeleteButtonProps {
  readonly label: string;
  readonly icon?: LucideIcon;
  readonly onDelete: () => void;
}

/** It asks again first. */
function DeleteButton({ onDelete, ...face }: DeleteButtonProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  if (!isAsking) return <Button {...face} onClick={() => setAsking(true)} />;
  return (
    <Button
      label="Delete for good"
      class="button problem"
      // It appears under the pointer, where the second half of a double click would find it.
      onClick={({ detail }) => detail < 2 && onDelete()}
      onBlur={() => setAsking(false)}
    />
  );
}

function Thumbnail({ id, rule }: Pick<RecordSummary, 'id' | 'rule'>): JSX.Element {
  const { files } = useApp().session;
  const canvas = useRef<HTMLCanvasElement>(null);
  const { value: bitmap } = useAnswer(() => files.thumbnailOf(id, THUMBNAIL));
  useLayoutEffect(() => {
    if (canvas.current && bitmap) paintThumbnail(canvas.current, bitmap, parseRule(rule), THUMBNAIL);
  }, [bitmap, rule]);
  return (
    <span class="preview">
      <canvas ref={canvas} width={1} height={1} />
    </span>
  );
}
