// npm run bench -- [--rounds N] [--minutes N] [SECTION…]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { installPrograms } from '../scripts/programs.js';
import { benchAlgebra } from './algebra.ts';
import { benchDense, benchLargeBoard } from './boards.ts';
import { benchBrowser } from './browser.ts';
import { benchChromium } from './chromium.ts';
import { benchConstructions } from './constructions.ts';
import { benchFirmware } from './firmware.ts';
import { benchLoading } from './loading.ts';
import { benchHashLife, benchSparse } from './plane.ts';
import { benchCompiling, benchFurtherRules, benchRules } from './rules.ts';
import { benchReverse } from './reverse.ts';
import { benchScaling } from './scaling.ts';
import { benchSearch, benchSearchBesideRelease } from './search.ts';
import { soakBrowser } from './soak-browser.ts';
import { soakTerminal } from './soak-terminal.ts';
import { benchStill } from './still.ts';
import { benchKeys, benchStartup } from './terminal.ts';
import { benchThreads } from './threads.ts';
import { benchViewer } from './viewer.ts';

const SECTIONS = new Map<string, (rounds: number) => void | Promise<void>>([
  ['dense', benchDense],
  ['large', benchLargeBoard],
  ['startup', benchStartup],
  ['keys', benchKeys],
  ['sparse', benchSparse],
  ['hashlife', benchHashLife],
  ['constructions', benchConstructions],
  ['threads', benchThreads],
  ['chromium', benchChromium],
  ['rules', benchRules],
  ['further-rules', benchFurtherRules],
  ['compiling', benchCompiling],
  ['algebra', benchAlgebra],
  ['search', benchSearch],
  ['search-gain', benchSearchBesideRelease],
  ['still', benchStill],
  ['reverse', benchReverse],
  ['loading', benchLoading],
  ['scaling', benchScaling],
  ['browser', benchBrowser],
  ['viewer', benchViewer],
  ['firmware', benchFirmware],
]);

/** These play for half an hour each, so they run only when they are named. */
const SOAKS = new Map<string, (minutes: number) => Promise<void>>([
  ['soak-terminal', soakTerminal],
  ['soak-browser', soakBrowser],
]);

const { values, positionals } = parseArgs({
  options: { rounds: { type: 'string', default: '3' }, minutes: { type: 'string', default: '30' } },
  allowPositionals: true,
});
const [rounds, minutes] = [Number(values.rounds), Number(values.minutes)];
const names = [...SECTIONS.keys(), ...SOAKS.keys()];
if (positionals.some((name) => !names.includes(name)) || !(rounds >= 1 && minutes > 0)) {
  console.error(`usage: npm run bench -- [--rounds N] [--minutes N] [${names.join('] [')}]`);
  process.exit(2);
}
const installCommand = installPrograms(['bgolly', 'cadical', 'time', 'script', 'chromium']);
if (installCommand) {
  console.error(`The benchmark needs: ${installCommand}`);
  process.exit(1);
}

console.log(
  `${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}; medians of ${rounds} rounds.`,
);
console.log('A ratio is how many times faster than Golly, taken within each round.');
for (const [name, bench] of SECTIONS)
  if (positionals.length === 0 || positionals.includes(name)) await bench(rounds);
for (const [name, soak] of SOAKS) if (positionals.includes(name)) await soak(minutes);
