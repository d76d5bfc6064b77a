import { setTimeout as sleep } from 'node:timers/promises';
import { busyFiles } from './files.ts';
import { PseudoTerminal } from './pseudo-terminal.ts';
import { median, startTable } from './report.ts';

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
