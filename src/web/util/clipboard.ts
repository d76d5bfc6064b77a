/** Says whether the browser took it. Safari allows a write only during the user's gesture, so it starts before the worker has the text. */
export async function writeLater(text: Promise<string>): Promise<boolean> {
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
