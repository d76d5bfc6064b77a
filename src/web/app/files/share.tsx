import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { groupDigits } from '../../../core/util/text.ts';
import { useAnswer } from '../ui/answer.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Problem } from '../ui/fields.tsx';
import { useApp } from '../model/app.ts';

/** Some chat and mail programs cut a longer link. */
const SAFE_LENGTH = 2000;
const IS_LOCAL = ['127.0.0.1', 'localhost', '[::1]'].includes(location.hostname);

export function ShareDialog(): JSX.Element {
  const { files } = useApp().session;
  const { value: link = '', refusal } = useAnswer(
    async () => location.origin + location.pathname + (await files.shareFragment()),
  );
  const field = useRef<HTMLInputElement>(null);
  const [message, setMessage] = useState('');
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      // There is no clipboard object on plain http.
      await navigator.clipboard.writeText(link);
      setMessage('Copied.');
    } catch {
      setMessage(document.execCommand('copy') ? 'Copied.' : 'The link is selected; copy it from there.');
    }
  };
  return (
    <Dialog title="Share a link">
      {refusal ? (
        <Problem text={refusal} />
      ) : (
        <div class="file-dialog">
          <label class="field">
            Link
            <input ref={field} readOnly value={link} onClick={(event) => event.currentTarget.select()} />
          </label>
          <p class="hint">
            The link itself holds the pattern, so nothing is uploaded.
            {IS_LOCAL && ' This address opens wherever “life web” runs on the same port.'}
            {link.length > SAFE_LENGTH &&
              ` It has ${groupDigits(link.length)} characters, and some chat programs cut such links.`}
          </p>
          <div class="actions">
            <span role="status">{message}</span>
            <Button label="Copy link" isPrimary disabled={!link} onClick={() => void copy()} />
          </div>
        </div>
      )}
    </Dialog>
  );
}
