const FENCES = [
  /\[code(?:=[^\]\n]{0,40})?\]([^]*?)(?:\[\/code\]|$)/i,
  /^```.*\r?\n([^]*?)^```/m,
  // What a forum shows above a block of code, which is often copied with it.
  /^Code: Select all\s*$([^]*)/im,
];

/** The first block of code in a forum post or a chat message; or all of the text, if it has none. */
export function withoutFence(text: string): string {
  for (const fence of FENCES) {
    const code = fence.exec(text)?.[1];
    if (code !== undefined) return code.replace(/^(\r?\n)+/, '');
  }
  return text;
}
