// Plays in the terminal for a long time, as a restless user would, and watches the resident memory.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PseudoTerminal } from './pseudo-terminal.ts';
import { median, startTable } from './report.ts';

/** Keys, and the word on the screen which shows that they worked. */
type Move = readonly [keys: string, sign: string];

interface Scene {
  readonly title: string;
  /** Of a pattern whose own size is bounded. */
  readonly args: string;
  readonly pauseMs: number;
  /** They leave the pattern playing. */
  readonly moves: (round: number, folder: string) => Move[];
}

const MARKS = 6;
const [ENTER, ESCAPE, REDRAW] = ['\r', '\x1b[27u', '\f'];
const [LEFT, RIGHT] = ['\x1b[1;5D', '\x1b[1;5C'];
const DRAG = '\x1b[<0;50;15M\x1b[<32;60;20M\x1b[<32;70;15M\x1b[<0;70;15m';

const LOOKING: Move[] = [
  ['[[[[[', '1:'],
  [`]]]]${LEFT}${RIGHT}f`, 'gen/s'],
  ['?', 'Keys'],
  [`${ESCAPE}i`, 'Identify'],
  ['qC', 'Census'],
  ['qb', 'paused'],
  [`g+1000${ENTER}`, 'paused'],
  [ENTER, 'gen/s'],
];

const SCENES: Scene[] = [
  { title: 'watching a gun and its eater', args: 'docs/gosper-gun.rle', pauseMs: 1500, moves: () => LOOKING },
  {
    title: 'editing soups on a 128² torus',
    args: 'glider --rule B3/S23:T128,128',
    // Quick enough that undo is full within ten minutes.
    pauseMs: 150,
    moves: (round, folder) => [
      [`rHighLife${ENTER}`, 'B36/S23'],
      [`rLife${ENTER}n35% ${round}${ENTER}`, 'filled'],
      [DRAG, 'unsaved'],
      [`/pulsar${ENTER}`, 'lays'],
      [`x${ESCAPE}c`, 'copied'],
      [`p>xuUS${join(folder, 'soup.rle')}${ENTER}`, 'saved'],
      ...LOOKING,
    ],
  },
];

export async function soakTerminal(minutes: number): Promise<void> {
  const columns = await Promise.all(SCENES.map((scene) => soak(scene, minutes)));
  const printRow = startTable(
    'Resident memory of the terminal at 120×40 and 20 generations a second: the median since the last row',
    'minute',
    ...SCENES.map(({ title }) => `${title}, MiB`),
  );
  for (let mark = 0; mark < MARKS; mark++)
    printRow(((mark + 1) * minutes) / MARKS, ...columns.map((samples) => median(samples[mark])));
}

/** Returns the samples that were taken before each mark. */
async function soak({ args, pauseMs, moves }: Scene, minutes: number): Promise<number[][]> {
  const folder = mkdtempSync(join(tmpdir(), 'zivot-soak-'));
  const pidFile = join(folder, 'pid');
  const terminal = new PseudoTerminal(
    `echo $$ > '${pidFile}'; exec node life ${args} --interval 50`,
    120,
    40,
  );
  try {
    await terminal.msUntilShown('B3/S23');
    const pid = Number(readFileSync(pidFile, 'utf8'));
    const samples = Array.from({ length: MARKS }, (): number[] => []);
    const began = performance.now();
    const mark = (): number => Math.floor((MARKS * (performance.now() - began)) / (minutes * 60_000));
    for (let round = 0; mark() < MARKS; round++) {
      for (const [keys, sign] of moves(round, folder)) {
        // Only what changes is written, so a word comes whole only in a redrawn screen.
        terminal.type(keys + REDRAW);
        await terminal.msUntilShown(sign).catch(() => {
          throw new Error(`${args}: ${JSON.stringify(keys)} did not bring "${sign}" to the screen`);
        });
        await sleep(pauseMs);
        samples[mark()]?.push(residentMiB(pid));
      }
    }
    return samples;
  } finally {
    await terminal.quit('\x03n');
    rmSync(folder, { recursive: true });
  }
}

function residentMiB(pid: number): number {
  return Number(/^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}
