/** `text` as one word of a command for the user to copy: for a POSIX shell, or on Windows for cmd and PowerShell. */
export function shellWord(text: string): string {
  if (process.platform === 'win32')
    return /^[\w:/\\.+-]+$/.test(text) ? text : `"${text.replaceAll('"', '""')}"`;
  return /^[\w:/.,+@%-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
