/** The browser may read the address some time after the click. */
const URL_LIFE_MS = 60_000;
/** With its extension, this many characters of any script stay within a file system's 255 bytes. */
const LONGEST_STEM = 60;
const KNOWN_EXTENSION = /(\.(rle|cells|life?|mcl?|txt|csv|pbm|png|svg|gif|html?))?(\.gz)?$/i;

export function stemOf(title: string): string {
  return Array.from(title.trim().replace(KNOWN_EXTENSION, '')).slice(0, LONGEST_STEM).join('');
}

/** The browser replaces the characters that its system forbids. */
export function fileNameOf(title: string, extension: string): string {
  return (stemOf(title) || 'pattern') + extension;
}

export function download(blob: Blob, fileName: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
}
