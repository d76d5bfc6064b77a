import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { ROOT } from '../scripts/checkout.js';

/** A command in a terminal that `script` provides. */
export class PseudoTerminal {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly closed: Promise<unknown>;
  private shown = '';
  private lastActionAt = performance.now();

  constructor(command: string, columns: number, rows: number) {
    const env = { ...process.env, TERM: 'xterm-256color', LC_ALL: 'C.UTF-8' };
    const sized = `stty rows ${rows} cols ${columns}; ${command}`;
    this.child = spawn('script', ['-qc', sized, '/dev/null'], { cwd: ROOT, env });
    this.closed = once(this.child, 'close');
    this.child.stdin.on('error', () => undefined);
    this.child.stdout.on('data', (chunk: Buffer) => (this.shown += chunk.toString()));
  }

  type(keys: string): void {
    [this.shown, this.lastActionAt] = ['', performance.now()];
    this.child.stdin.write(keys);
  }

  /** Counted from the start, or from the last keys. */
  async msUntilShown(sign: string): Promise<number> {
    const signal = AbortSignal.timeout(20_000);
    while (!this.shown.includes(sign)) await once(this.child.stdout, 'data', { signal });
    return performance.now() - this.lastActionAt;
  }

  async quit(keys = 'q'): Promise<void> {
    this.type(keys);
    await this.closed;
  }
}
