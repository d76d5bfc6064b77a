import CRC32 from 'crc-32';
// The browser build runs anywhere, and spares Node the loading of worker threads.
import { Gunzip, Gzip } from 'fflate/browser';
import { LifeError } from '../util/errors.ts';
import { checkLimit, LIMITS } from '../util/limits.ts';
import { concatenate, slices } from './bytes.ts';

/** Deflate expands at most 1,032 times, so one slice unpacks to about 4 MiB at worst. */
const SLICE_SIZE = 4096;
/** A member ends in the CRC-32 and the size of what it holds. */
const TRAILER_SIZE = 8;
/** Twice what a header's extra field can hold. fflate copies an unfinished header at every push. */
const LONGEST_HEADER = 2 ** 17;
/** Data is measured before it is read: this many bytes, and then for as long as it expands so many times. */
const MEASURED = { bytes: 2 ** 16, expansion: 32 };

export function isGzip(start: Uint8Array): boolean {
  return start[0] === 0x1f && start[1] === 0x8b;
}

export function* gzip(chunks: Iterable<Uint8Array>): Generator<Uint8Array> {
  const packed: Uint8Array[] = [];
  const packer = new Gzip({ mtime: 0 }, (chunk) => packed.push(chunk));
  for (const chunk of chunks) {
    packer.push(chunk);
    yield* packed.splice(0);
  }
  packer.push(new Uint8Array(0), true);
  yield* packed;
}

export function gunzip(chunks: Iterable<Uint8Array>): Generator<Uint8Array> {
  return unpack(measuredFirst(slices(chunks, SLICE_SIZE)));
}

/** The same slices. A small file that expands past the limit is refused before its cells have filled the memory. */
function* measuredFirst(source: Generator<Uint8Array>): Generator<Uint8Array> {
  const held: Uint8Array[] = [];
  let [packedSize, unpackedSize] = [0, 0];
  const unpacker = new Gunzip((chunk) => (unpackedSize += chunk.length));
  while (packedSize < MEASURED.bytes + unpackedSize / MEASURED.expansion) {
    const next = source.next();
    if (next.done) break;
    held.push(next.value);
    packedSize += next.value.length;
    reportingDamage(() => unpacker.push(next.value));
    checkLimit('the file', unpackedSize, LIMITS.unpackedSize);
  }
  yield* held.splice(0);
  yield* source;
}

/** Unpacks every member. fflate skips the trailers, so they are checked here. */
function* unpack(source: Iterable<Uint8Array>): Generator<Uint8Array> {
  const unpacked: Uint8Array[] = [];
  let member = { crc: 0, size: 0 };
  let [packedSize, unpackedSize] = [0, 0];
  /** How much has been pushed since the unpacker last gave output. It gives none within a header. */
  let headerSize = 0;
  /** The last bytes pushed: enough to look back over a member's header to the trailer before it. */
  let recent: Uint8Array = new Uint8Array(0);

  const endMember = (end: number): void => {
    const trailer = new DataView(recent.buffer, recent.length - (packedSize - end) - TRAILER_SIZE);
    if (trailer.getInt32(0, true) !== member.crc || trailer.getUint32(4, true) !== member.size) {
      throw damage();
    }
    member = { crc: 0, size: 0 };
  };
  const unpacker = new Gunzip((chunk) => {
    member = { crc: CRC32.buf(chunk, member.crc), size: member.size + chunk.length };
    unpackedSize += chunk.length;
    headerSize = 0;
    unpacked.push(chunk);
  });
  unpacker.onmember = endMember;

  for (const slice of source) {
    packedSize += slice.length;
    if ((headerSize += slice.length) > LONGEST_HEADER) throw damage();
    recent = concatenate([recent.subarray(-SLICE_SIZE), slice]);
    reportingDamage(() => unpacker.push(slice));
    checkLimit('the file', unpackedSize, LIMITS.unpackedSize);
    yield* unpacked.splice(0);
  }
  reportingDamage(() => {
    unpacker.push(new Uint8Array(0), true);
    endMember(packedSize);
  });
  yield* unpacked;
}

function reportingDamage(action: () => void): void {
  try {
    action();
  } catch {
    throw damage();
  }
}

function damage(): LifeError {
  return new LifeError('the gzip data is damaged or cut short');
}
