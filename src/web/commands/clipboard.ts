// The system clipboard carries RLE.
import { notify } from '../notices.ts';
import { isPicture, tracePicture } from '../panels.ts';
import { change } from '../session.ts';
import { pickUp } from '../stamps.ts';
import { messageOf } from '../wording.ts';

/** What Paste uses where the browser will not let the page read the clipboard. */
let lastCopied: string | undefined;

export async function copy(isCut: boolean): Promise<void> {
  const coming = change(({ stamps }) => stamps.copy(isCut));
  const [text, isWritten] = await Promise.all([coming, writeLater(coming)]);
  lastCopied = text;
  if (isWritten || writeByEvent(text)) notify(isCut ? 'Cut as RLE.' : 'Copied as RLE.');
  else
    notify('The browser keeps the clipboard closed, so only Edit › Paste here has these cells.', 'problem');
}

/** Safari allows a write only during the user's gesture, so it starts before the worker has the text. */
async function writeLater(text: Promise<string>): Promise<boolean> {
  const blob = text.then((known) => new Blob([known], { type: 'text/plain' }));
  // The caller reports a failure to make the text.
  blob.catch(() => undefined);
  try {
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    return true;
  } catch {
    return false;
  }
}

/** Pages served without HTTPS have no `navigator.clipboard`. */
function writeByEvent(text: string): boolean {
  const write = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('copy', write, { capture: true });
  const isWritten = document.execCommand('copy');
  removeEventListener('copy', write, { capture: true });
  return isWritten;
}

/** For a button. The browser may ask the user first. */
export async function pasteByAsking(): Promise<void> {
  let text = lastCopied;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    if (text === undefined) {
      return void notify(
        'The browser keeps the clipboard closed to this button. Paste with the keys.',
        'problem',
      );
    }
  }
  await pasteText(text);
}

export async function pasteData(data: DataTransfer): Promise<void> {
  const picture = [...data.files].find(isPicture);
  if (picture) tracePicture(picture);
  else await pasteText(data.getData('text/plain'));
}

async function pasteText(text: string): Promise<void> {
  if (text.trim() === '') return void notify('The clipboard holds no pattern.', 'problem');
  try {
    await pickUp(text, false);
  } catch (error) {
    const reason = messageOf(error).replace(/^(\d+)(:\d+)?:/, 'line $1:');
    notify(`The clipboard holds no pattern that can be pasted here: ${reason}`, 'problem');
  }
}
