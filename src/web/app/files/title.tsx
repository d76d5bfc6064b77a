import './title.css';
import { FileText, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { isPicture } from '../model/panels.ts';
import { useCallback } from 'preact/hooks';
import { Button } from '../ui/button.tsx';
import { DropZone } from './drop-zone.tsx';
import { useApp, useDerived } from '../model/app.ts';

/** The document's name in a corner of the board, and the ways in for a file. */
export function Title(): JSX.Element {
  const { files, panels } = useApp();
  const { failureText, title } = files;
  const hasNotes = useDerived((state) => state.hasNotes);
  const take = useCallback(
    (file: File): void => {
      if (isPicture(file)) panels.dialog.value = { name: 'picture', file };
      else void files.openFile(file);
    },
    [files, panels],
  );
  const takePicked = ({ currentTarget: picker }: { currentTarget: HTMLInputElement }): void => {
    if (picker.files?.length) take(picker.files[0]);
    // So that the same file can be chosen again.
    picker.value = '';
  };
  return (
    <>
      <div class="captions">
        {failureText.value && (
          <Button
            label="Not being kept"
            showsLabel
            icon={TriangleAlert}
            class="button problem"
            title={failureText.value}
            onClick={() => (panels.dialog.value = { name: 'save' })}
          />
        )}
        {(title.value || hasNotes.value) && (
          <Button
            label={title.value || 'Comments'}
            showsLabel
            icon={FileText}
            title="Name and comments"
            onClick={() => (panels.dialog.value = { name: 'notes' })}
          />
        )}
      </div>
      <input ref={panels.filePicker} type="file" hidden onChange={takePicked} />
      <DropZone onFile={take} />
    </>
  );
}
