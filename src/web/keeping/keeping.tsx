import './keeping.css';
import { FileText, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { FILE_COMMANDS, filePicker } from '../commands/files.ts';
import { derive } from '../derived.ts';
import { attempt } from '../notices.ts';
import { isPicture, tracePicture } from '../panels.ts';
import { Button } from '../ui/button.tsx';
import { DropZone } from './drop-zone.tsx';
import { failureText, openFile, title } from './work.ts';

const hasNotes = derive((state) => state.hasNotes);

function take(file: File): void {
  if (isPicture(file)) tracePicture(file);
  else attempt(openFile(file));
}

/** The work's name in a corner of the board, and the ways in for a file. */
export function Keeping(): JSX.Element {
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
            onClick={() => FILE_COMMANDS.save.action()}
          />
        )}
        {(title.value || hasNotes.value) && (
          <Button
            label={title.value || 'Comments'}
            showsLabel
            icon={FileText}
            title="Name and comments"
            onClick={() => FILE_COMMANDS.notes.action()}
          />
        )}
      </div>
      <input ref={filePicker} type="file" hidden onChange={takePicked} />
      <DropZone onFile={take} />
    </>
  );
}
