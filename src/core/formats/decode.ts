import { host } from '../util/host.ts';
import { checkLimit, LIMITS } from '../util/limits.ts';
import { concatenate, peek, slices } from './bytes.ts';
import { gunzip, isGzip } from './gzip.ts';

/** Small enough that V8 frees each piece of text in a minor collection. */
const PIECE_SIZE = 2 ** 16;
const [LF, CR] = [10, 13];

/** What windows-1252 has at 0x80 to 0x9f. Some releases of Node decode it as Latin-1, which has controls there. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** A file: its text, its bytes, or its bytes in chunks. */
export type FileContent = string | ArrayBuffer | Uint8Array | Iterable<Uint8Array>;

/** @internal A file's text in pieces: decoded, without a byte order mark, and with LF for every line end. */
export function* textOf(input: string | Generator<Uint8Array>): Generator<string> {
  const pieces = typeof input === 'string' ? [input] : decode(input);
  let held = '';
  let atStart = true;
  for (const piece of pieces) {
    const text: string = atStart ? piece.replace(/^\ufeff+/, '') : held + piece;
    atStart &&= text === '';
    // A CR may be part of a longer line end, and a Ctrl-Z is dropped if it ends the file, as under DOS.
    let end = text.length;
    if (text[end - 1] === '\x1a') end--;
    else while (text[end - 1] === '\r' && end > text.length - 2) end--;
    held = text.slice(end);
    yield withLineFeeds(text.slice(0, end));
  }
  if (held !== '\x1a') yield withLineFeeds(held);
}

function chunksOf(bytes: Exclude<FileContent, string>): Iterable<Uint8Array> {
  if (bytes instanceof ArrayBuffer) return [new Uint8Array(bytes)];
  return ArrayBuffer.isView(bytes) ? [bytes] : bytes;
}

/** CR CR LF is what a CRLF file becomes when it is converted a second time. */
function withLineFeeds(text: string): string {
  return text.includes('\r') ? text.replace(/\r\r\n|\r\n?/g, '\n') : text;
}

/** @internal A file's bytes in small chunks, unpacked if they are gzipped. */
export function* unpacked(input: Exclude<FileContent, string>): Generator<Uint8Array> {
  const source = withinSizeLimit(chunksOf(input));
  try {
    const [start, bytes] = peek(source, 2);
    yield* isGzip(start) ? slices(gunzip(bytes), PIECE_SIZE) : bytes;
  } finally {
    source.return(undefined);
  }
}

/**
 * No package is used, since none gives the same cells from a stream: chardet takes a short windows-1252 grid for
 * EUC-JP, and jschardet and ftfy-js need the whole file and are larger than the page.
 */
function* decode(chunks: Generator<Uint8Array>): Generator<string> {
  const [start, bytes] = peek(chunks, 2);
  if (start[0] === 0xff && start[1] === 0xfe) yield* decodeUtf16(bytes, 'utf-16le');
  else if (start[0] === 0xfe && start[1] === 0xff) yield* decodeUtf16(bytes, 'utf-16be');
  else yield* decodeUtf8(bytes);
}

function* withinSizeLimit(chunks: Iterable<Uint8Array>): Generator<Uint8Array> {
  let size = 0;
  for (const slice of slices(chunks, PIECE_SIZE)) {
    checkLimit('the file', (size += slice.length), LIMITS.fileSize);
    yield slice;
  }
}

function* decodeUtf16(chunks: Iterable<Uint8Array>, encoding: string): Generator<string> {
  const decoder = new host.TextDecoder(encoding);
  for (const chunk of chunks) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

/** Lines that are not UTF-8 are taken for windows-1252. */
function* decodeUtf8(chunks: Iterable<Uint8Array>): Generator<string> {
  const decoder = new host.TextDecoder('utf-8', { ignoreBOM: true });
  const decodeLines = (bytes: Uint8Array): string => {
    const whole = decoder.decode(bytes);
    if (!whole.includes('\ufffd')) return whole;
    // No line end is part of a longer character, so the lines of the bytes and of the text correspond.
    let at = 0;
    return whole.replace(/[^\r\n]*[\r\n]*/g, (line) => {
      const start = at;
      while (at < bytes.length && !isLineEnd(bytes[at])) at++;
      while (isLineEnd(bytes[at])) at++;
      const own = bytes.subarray(start, at);
      return countOf(line, '\ufffd') > countReplacementCharacters(own) ? decodeWindows1252(own) : line;
    });
  };

  let held: Uint8Array = new Uint8Array(0);
  for (const chunk of chunks) {
    const bytes = held.length > 0 ? concatenate([held, chunk]) : chunk;
    const end = endOfWholeCharacters(bytes);
    held = bytes.subarray(end);
    yield decodeLines(bytes.subarray(0, end));
  }
  yield decodeLines(held);
}

function isLineEnd(byte: number): boolean {
  return byte === LF || byte === CR;
}

function countOf(text: string, character: string): number {
  return text.split(character).length - 1;
}

/** How often U+FFFD is really there, rather than put in by the decoder. */
function countReplacementCharacters(bytes: Uint8Array): number {
  return bytes.filter((byte, at) => byte === 0xef && bytes[at + 1] === 0xbf && bytes[at + 2] === 0xbd).length;
}

/** Where a final UTF-8 character starts, if more of it may follow; else the end. */
function endOfWholeCharacters(bytes: Uint8Array): number {
  for (let at = bytes.length - 1; at >= Math.max(0, bytes.length - 3) && bytes[at] >= 0x80; at--) {
    if (bytes[at] >= 0xc0) return at;
  }
  return bytes.length;
}

function decodeWindows1252(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join('');
}
