// The library in a cross-origin-isolated page, against the same code in Node.
import type { Browser } from 'playwright-core';
import { launchChromium, openLibraryPage } from '../scripts/chromium.js';
import { gollyFile, soupFile, torusSoupFile } from './files.ts';
import { LIBRARY, runScript } from './programs.ts';
import { median, startTable } from './report.ts';

/** Runs on both sides. It pauses now and then, since a page starts a thread only while it is idle. */
const MEASURE = `async ({ readPattern, Universe }, bytes, { engine, generations, threads }) => {
  const universe = new Universe(readPattern(new Uint8Array(bytes)), { engine, threads });
  let ms = 0;
  while (universe.generation < generations) {
    await new Promise((resolve) => setTimeout(resolve));
    const began = performance.now();
    universe.advance(BigInt(generations) - universe.generation, { shouldStop: () => performance.now() > began + 50 });
    ms += performance.now() - began;
  }
  return { seconds: ms / 1000, population: String(universe.population) };
}`;

interface Job {
  readonly engine: string;
  readonly generations: number;
  readonly threads: number;
}

interface Timing {
  readonly seconds: number;
  readonly population: string;
}

export async function benchChromium(rounds: number): Promise<void> {
  const workloads: [string, string, Job][] = [
    ['2048² torus soup', torusSoupFile(2048), { engine: 'dense', generations: 20_000, threads: 1 }],
    ['2048² torus soup', torusSoupFile(2048), { engine: 'dense', generations: 20_000, threads: 2 }],
    ['2048² soup', soupFile(2048, 'rle'), { engine: 'sparse', generations: 10_000, threads: 1 }],
    [
      'gotts-dots',
      gollyFile('HashLife/gotts-dots.mc'),
      { engine: 'hashlife', generations: 2 ** 40, threads: 1 },
    ],
  ];
  const browser = await launchChromium();
  try {
    const title = `Chromium ${browser.version()} against Node`;
    const printRow = startTable(
      title,
      'engine',
      'threads',
      'pattern',
      'Node, s',
      'Chromium, s',
      'share of the speed',
    );
    for (const [name, file, job] of workloads) {
      const pairs: [number, number][] = [];
      for (let round = 0; round < rounds; round++) {
        const [node, page] = [inNode(file, job), await inPage(browser, file, job)];
        if (node.population !== page.population) throw new Error(`${name}: the populations differ`);
        pairs.push([node.seconds, page.seconds]);
      }
      const medianOf = (figure: (node: number, page: number) => number): number =>
        median(pairs.map((pair) => figure(...pair)));
      printRow(
        job.engine,
        job.threads,
        name,
        medianOf((node) => node),
        medianOf((_, page) => page),
        medianOf((node, page) => node / page),
      );
    }
  } finally {
    await browser.close();
  }
}

function inNode(file: string, job: Job): Timing {
  const script = `
    const [library, file, job] = process.argv.slice(1);
    const bytes = (await import('node:fs')).readFileSync(file);
    console.log(JSON.stringify(await (${MEASURE})(await import(library), bytes, JSON.parse(job))));`;
  return JSON.parse(runScript(script, LIBRARY, file, JSON.stringify(job))) as Timing;
}

async function inPage(browser: Browser, file: string, job: Job): Promise<Timing> {
  const page = await openLibraryPage(browser, { isIsolated: true, file });
  try {
    return await page.evaluate<Timing>(
      `(async () => (${MEASURE})(await import('/index.js'), await (await fetch('/file')).arrayBuffer(), ${JSON.stringify(job)}))()`,
    );
  } finally {
    await page.close();
  }
}
