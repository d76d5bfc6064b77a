import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { download, fileNameOf, stemOf } from '../../util/download.ts';
import { Button } from '../ui/button.tsx';
import { Problem } from '../ui/fields.tsx';
import { messageOf, sentence } from '../../util/wording.ts';
import type { Made } from '../../worker/files.ts';
import { useApp } from '../model/app.ts';

interface DownloadFormProps {
  readonly verb: string;
  /** With its dot. */
  readonly extension: string;
  /** Told the name as it is typed, since an extension there chooses the format. */
  readonly onName: (name: string) => void;
  readonly make: (fields: FormData, onProgress: (share: number) => void) => Promise<Made>;
  /** Those that the form shows already. */
  readonly knownWarnings?: readonly string[] | undefined;
  readonly isRefused?: boolean;
  readonly children: ComponentChildren;
}

/** Asks for a file's name, has the worker make the file, and downloads it. Closing cancels the making. */
export function DownloadForm(props: DownloadFormProps): JSX.Element {
  const { verb, extension, onName, make, knownWarnings = [], isRefused, children } = props;
  const app = useApp();
  const { closeDialog } = app.panels;
  const [stem, setStem] = useState(() => stemOf(app.files.title.peek()));
  const [making, setMaking] = useState<{ share?: number }>();
  const [refusal, setRefusal] = useState<string>();
  const wanted = useRef<FormData | undefined>(undefined);

  const cancel = (): void => {
    if (wanted.current) app.attempt(app.session.files.cancelMaking());
    wanted.current = undefined;
    setMaking(undefined);
  };
  useLayoutEffect(() => cancel, []);

  const submit = async (fields: FormData): Promise<void> => {
    wanted.current = fields;
    setRefusal(undefined);
    setMaking({});
    try {
      const { blob, warnings } = await make(
        fields,
        (share) => wanted.current === fields && setMaking({ share }),
      );
      if (wanted.current !== fields) return;
      download(blob, fileNameOf(stem, extension));
      for (const warning of warnings) if (!knownWarnings.includes(warning)) app.warn(sentence(warning));
      closeDialog();
    } catch (error) {
      if (wanted.current !== fields) return;
      cancel();
      setRefusal(messageOf(error));
    }
  };

  return (
    <form
      class="file-dialog"
      onSubmit={(event) => {
        event.preventDefault();
        app.attempt(submit(new FormData(event.currentTarget)));
      }}
    >
      <label class="field">
        File name
        <span class="file-name">
          <input
            value={stem}
            placeholder="pattern"
            spellcheck={false}
            onInput={({ currentTarget: { value } }) => {
              setStem(value);
              onName(value.trim());
            }}
          />
          <span class="hint">{extension}</span>
        </span>
      </label>
      {children}
      <Problem text={refusal} />
      <div class="actions">
        {making && (
          <progress aria-label="Progress" {...(making.share === undefined ? {} : { value: making.share })} />
        )}
        <Button label="Cancel" onClick={making ? cancel : closeDialog} />
        <Button label={verb} type="submit" isPrimary disabled={isRefused || making !== undefined} />
      </div>
    </form>
  );
}
