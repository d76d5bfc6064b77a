import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../scripts/checkout.js';
import { median, startTable } from './report.ts';
import { busyFiles } from './soups.ts';

const STARTS_PER_ROUND = 5;
const PRESSES_PER_ROUND = 30;
/** From one generation every 200 ms to steps of 2^12. */
const SPEED_UP = '+'.repeat(15);

export async function benchStartup(rounds: number): Promise<void> {
  const msUntil = async (sign: string, command: string): Promise<number> => {
    const terminal = new PseudoTerminal(command, 80, 24);
    const ms = await terminal.msUntilShown(sign);
    await terminal.quit();
    return ms;
  };
  const [bare, life]: number[][] = [[], []];
  for (let start = 0; start < rounds * STARTS_PER_ROUND; start++) {
    bare.push(await msUntil('ready', `node -e "console.log('ready')"`));
    life.push(await msUntil('B3/S23', 'node life examples/glider.txt'));
  }
  const printRow = startTable(
    'The first frame, in a terminal',
    'bare Node, ms',
    'life, ms',
    'difference, ms',
  );
  printRow(median(bare), median(life), median(life.map((ms, start) => ms - bare[start])));
}

export async function benchKeys(rounds: number): Promise<void> {
  const printRow = startTable(
    'From a key to its answer, at 200×60, in steps of 2^12',
    'pattern',
    'median, ms',
    'worst, ms',
  );
  for (const [name, file] of busyFiles()) {
    const terminal = new PseudoTerminal(`node life '${file}'`, 200, 60);
    await terminal.msUntilShown('B3/S23');
    terminal.type(SPEED_UP);
    const answers: number[] = [];
    for (let press = 0; press < rounds * PRESSES_PER_ROUND; press++) {
      terminal.type('?');
      answers.push(await terminal.msUntilShown('quit'));
      terminal.type('?');
      await sleep(150);
    }
    await terminal.quit();
    printRow(name, median(answers), Math.max(...answers));
  }
}

/** A command in a terminal that `script` provides. */
class PseudoTerminal {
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

  async quit(): Promise<void> {
    this.type('q');
    await this.closed;
  }
}
