import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { checkLimit, LIMITS } from '../util/limits.ts';
import { peek, slices } from './bytes.ts';
import { gunzip, isGzip } from './gzip.ts';

/** Small enough that V8 frees each piece of text in a minor collection. */
const PIECE_SIZE = 2 ** 16;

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

/** A byte order mark names the encoding. Without one it is UTF-8, or windows-1252 from the first chunk that is not. */
function* decode(chunks: Generator<Uint8Array>): Generator<string> {
  const [start, bytes] = peek(chunks, 3);
  const marked = getBOMEncoding(start);
  let decoder = new TextDecoder(marked ?? 'utf-8', { fatal: !marked });
  const decodeNext = (chunk?: Uint8Array): string => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      decoder = new TextDecoder('windows-1252');
      return decoder.decode(chunk);
    }
  };
  for (const chunk of bytes) yield decodeNext(chunk);
  yield decodeNext();
}

function* withinSizeLimit(chunks: Iterable<Uint8Array>): Generator<Uint8Array> {
  let size = 0;
  for (const slice of slices(chunks, PIECE_SIZE)) {
    checkLimit('the file', (size += slice.length), LIMITS.fileSize);
    yield slice;
  }
}
