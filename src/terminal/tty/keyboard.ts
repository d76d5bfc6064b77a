import { openSync } from 'node:fs';
import { ReadStream } from 'node:tty';
import { InputDecoder, type InputEvent } from './input.ts';

/** The keys and other reports of the terminal, even where standard input is something else. */
export class Keyboard {
  private readonly stream: ReadStream;
  private escapeTimer: NodeJS.Timeout | undefined;

  /** Undefined where the process has no terminal to read. */
  static open(onEvent: (event: InputEvent) => void, onLost: () => void): Keyboard | undefined {
    if (process.stdin.isTTY && process.stdin.readable) return new Keyboard(process.stdin, onEvent, onLost);
    let stream;
    try {
      stream = new ReadStream(openSync(process.platform === 'win32' ? '\\\\.\\CONIN$' : '/dev/tty', 'r+'));
    } catch {
      return undefined;
    }
    return new Keyboard(stream, onEvent, onLost);
  }

  private constructor(stream: ReadStream, onEvent: (event: InputEvent) => void, onLost: () => void) {
    const decoder = new InputDecoder();
    this.stream = stream;
    stream.on('end', onLost).on('error', onLost);
    stream.on('data', (bytes: Buffer) => {
      clearTimeout(this.escapeTimer);
      const events = decoder.decode(bytes);
      if (decoder.patienceMs !== undefined) {
        this.escapeTimer = setTimeout(() => decoder.flush().forEach(onEvent), decoder.patienceMs);
      }
      events.forEach(onEvent);
    });
  }

  /** In raw mode keys arrive one by one, unechoed, and Ctrl-C is a key like any other. */
  setRaw(isRaw: boolean): void {
    if (!this.stream.destroyed) this.stream.setRawMode(isRaw);
  }

  close(): void {
    clearTimeout(this.escapeTimer);
    this.stream.destroy();
  }
}
