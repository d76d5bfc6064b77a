// An indexed PNG is four chunks. They are put together here because encoders take the whole picture in one call,
// which can neither pause nor be cancelled.
import CRC32 from 'crc-32';
import { strToU8, Zlib } from 'fflate/browser';
import { concatenate } from '../formats/bytes.ts';
import { type Appearance, rowsOfPixels, type CellSource } from './drawing.ts';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const INDEXED_COLOUR = 3;
/** The compressor ends a block at every push, so rows are pushed in batches of about this many bytes. */
const BATCH_BYTES = 2 ** 16;

export function* writePng(source: CellSource, appearance: Appearance): Generator<number, Uint8Array> {
  const { width, height, palette } = appearance;
  const depth = Math.log2(palette.length);
  const header = Uint8Array.of(...bigEndian(width), ...bigEndian(height), depth, INDEXED_COLOUR, 0, 0, 0);
  const parts = [SIGNATURE, chunk('IHDR', header), chunk('PLTE', Uint8Array.from(palette.flat()))];
  const packer = new Zlib((packed) => parts.push(chunk('IDAT', packed)));

  const batch: Uint8Array[] = [];
  let rowsDone = 0;
  for (const row of rowsOfPixels(source, appearance)) {
    const line = scanline(row, depth);
    const isLast = ++rowsDone === height;
    if (batch.push(line) * line.length >= BATCH_BYTES || isLast)
      packer.push(concatenate(batch.splice(0)), isLast);
    yield rowsDone / height;
  }
  return concatenate([...parts, chunk('IEND', new Uint8Array(0))]);
}

/** A zero for "no filter", then the inks at `depth` bits each, the leftmost in a byte's high bits. */
function scanline(inks: Uint8Array, depth: number): Uint8Array {
  const line = new Uint8Array(1 + Math.ceil((inks.length * depth) / 8));
  for (let x = 0, bit = 8; x < inks.length; x++, bit += depth)
    line[bit >> 3] |= inks[x] << (8 - depth - (bit & 7));
  return line;
}

function chunk(type: string, data: Uint8Array): Uint8Array {
  const body = concatenate([strToU8(type), data]);
  return concatenate([bigEndian(data.length), body, bigEndian(CRC32.buf(body))]);
}

function bigEndian(value: number): Uint8Array {
  return Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
}
