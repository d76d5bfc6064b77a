import { closeSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import type { Writable } from 'node:stream';
import { isatty } from 'node:tty';
import { EXIT } from './exit.ts';
import { report } from './messages.ts';
import { causeOf } from './system-errors.ts';

/** Windows and sockets have their own words for a closed pipe. */
const READER_HAS_LEFT = ['EPIPE', 'EOF', 'ECONNRESET'];

/** Decides what happens when a standard stream fails, for every command. */
export function guardStandardStreams(): void {
  const [stdout, stderr]: Writable[] = [process.stdout, process.stderr];
  stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, as in `life … | head`, is no fault.
    if (READER_HAS_LEFT.includes(error.code ?? '')) process.exit(EXIT.done);
    report(`cannot write to standard output: ${causeOf(error) ?? error.message}`);
    process.exit(EXIT.badInput);
  });
  // Terminals and pipes are sockets.
  if (!(stdout instanceof Socket)) stdout._write = writeWhole;
  // A message that cannot be written must not stop the command.
  stderr.on('error', () => {});

  // Node aborts at its exit if it cannot reset a terminal, and passes over one that is closed.
  const terminals = [0, 1, 2].filter(isatty);
  process.on('exit', () => terminals.filter((descriptor) => !isatty(descriptor)).forEach(closeSync));
}

/** Node's own way with a file takes a part of a chunk for all of it, so a disk could fill unnoticed. */
function writeWhole(chunk: Uint8Array, _: BufferEncoding, done: (error?: Error) => void): void {
  try {
    writeFileSync(process.stdout.fd, chunk);
  } catch (error) {
    return done(error as Error);
  }
  done();
}
