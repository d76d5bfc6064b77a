import { LifeError } from '../util/errors.ts';
import { checkLimit, LIMITS } from '../util/limits.ts';
import { CellsBuilder } from '../cells/builder.ts';
import type { Cells } from '../cells/cells.ts';
import { counted, groupDigits } from '../util/text.ts';
import type { ReadContext } from './read-context.ts';
import type { Lines } from './lines.ts';

// Netpbm's bitmap: P1 or P4, a width and a height, then the pixels row by row. Black, 1, is alive.
// P1 spells them in digits, with blanks anywhere. P4 packs eight in a byte, high bit first, and pads each row.

/** How many bytes `rawPbmHeader` should see. */
export const PBM_HEADER_BYTES = 4096;

const GAP = String.raw`(?:\s|#[^\r\n]*[\r\n])+`;
const PLAIN_HEADER = new RegExp(String.raw`^\s*P1${GAP}\d+${GAP}\d+(?!\S)`);
const RAW_HEADER = new RegExp(String.raw`^P4${GAP}(\d+)${GAP}(\d+)\s`);

interface RawHeader {
  readonly width: number;
  readonly height: number;
  readonly byteLength: number;
}

export function startsLikePlainPbm(text: string): boolean {
  return PLAIN_HEADER.test(text);
}

export function rawPbmHeader(start: Uint8Array): RawHeader | undefined {
  const header = RAW_HEADER.exec(String.fromCharCode(...start.subarray(0, PBM_HEADER_BYTES)));
  return header ? { width: +header[1], height: +header[2], byteLength: header[0].length } : undefined;
}

export function readPlainPbm(lines: Lines, context: ReadContext): Cells {
  const builder = new CellsBuilder();
  const header: string[] = [];
  let [width, height, pixels] = [0, 0, 0];
  for (let line; (line = lines.next()) !== undefined;) {
    const end = line.includes('#') ? line.indexOf('#') : line.length;
    if (end < line.length) context.notes.addComment(line.slice(end + 1).trim());
    for (const { 0: word, index } of line.slice(0, end).matchAll(/\S+/g)) {
      if (header.length < 3) {
        if (header.push(word) === 3) [width, height] = checkedSize(+header[1], +header[2]);
        continue;
      }
      for (let at = index; at < index + word.length; at++, pixels++) {
        if (pixels === width * height) throw lines.error(tooLong(width, height), at);
        if (line[at] === '1') builder.addCell(pixels % width, Math.floor(pixels / width));
        else if (line[at] !== '0') throw lines.unexpected(line, at, 'PBM has 1 for black and 0 for white');
      }
    }
  }
  if (pixels < width * height) throw cutShort(Math.floor(pixels / width), height);
  context.isComplete = true;
  return builder.build();
}

/** `chunks` are the whole file, the header included. */
export function readRawPbm(header: RawHeader, chunks: Iterable<Uint8Array>, context: ReadContext): Cells {
  const [width, height] = checkedSize(header.width, header.height);
  const rowBytes = Math.ceil(width / 8);
  const builder = new CellsBuilder();
  let at = -header.byteLength;
  for (const chunk of chunks) {
    for (const byte of chunk) {
      if (at >= rowBytes * height && !/\s/.test(String.fromCharCode(byte)))
        throw new LifeError(tooLong(width, height));
      const [x, y] = [8 * (at % rowBytes), Math.floor(at / rowBytes)];
      if (at++ < 0 || y >= height || byte === 0) continue;
      let word = 0;
      for (let bit = 0; bit < Math.min(8, width - x); bit++) word |= ((byte >> (7 - bit)) & 1) << bit;
      builder.addWord(x, y, word);
    }
  }
  if (at < rowBytes * height) throw cutShort(Math.floor(at / rowBytes), height);
  context.isComplete = true;
  return builder.build();
}

function checkedSize(width: number, height: number): [number, number] {
  if (width === 0 || height === 0) throw new LifeError(`a bitmap cannot be ${width}x${height}`);
  checkLimit('the bitmap', Math.max(width, height), LIMITS.span);
  return [width, height];
}

function tooLong(width: number, height: number): string {
  return `there are more pixels than a ${width}x${height} bitmap has`;
}

function cutShort(rows: number, height: number): LifeError {
  return new LifeError(`the bitmap is cut short after ${groupDigits(rows)} of ${counted(height, 'row')}`);
}
