// The system programs that the tests and the benchmark run.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT } from './checkout.js';
import { runOrExit } from './packages.js';

/**
 * The Debian packages that provide each program.
 * @type {Record<string, string[]>}
 */
const PACKAGES = {
  'arduino-builder': ['arduino-builder', 'arduino-core-avr'],
  'avr-gcc': ['gcc-avr', 'avr-libc'],
  bgolly: ['golly'],
  cadical: ['cadical'],
  chromium: ['chromium-headless-shell'],
  'firefox-esr': ['firefox-esr'],
  git: ['git'],
  objdump: ['binutils'],
  parallel: ['parallel'],
  script: ['bsdutils'],
  time: ['time'],
  tmux: ['tmux'],
  WebKitWebDriver: ['webkit2gtk-driver'],
  wine: ['wine', 'wine64'],
  Xvfb: ['xvfb'],
};

/**
 * The names that a program goes by, best first. The headless shell opens a page in a third of Chromium's CPU time.
 * @type {Record<string, string[]>}
 */
const NAMES = { chromium: ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'] };

/** @param {string} program */
export function pathOf(program) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const names = NAMES[program] ?? [program];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** @param {string} program */
export function isInstalled(program) {
  return pathOf(program) !== undefined;
}

/**
 * Installs the missing programs when run as root. Otherwise returns the command that installs them.
 * @param {string[]} programs
 */
export function installPrograms(programs) {
  const missing = programs.flatMap((program) => (isInstalled(program) ? [] : PACKAGES[program]));
  if (missing.length === 0) return undefined;
  if (process.getuid?.() !== 0 || !isInstalled('apt-get')) return `sudo apt-get install ${missing.join(' ')}`;
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  runOrExit('apt-get update', 'apt-get', ['update', '-qq']);
  runOrExit('apt-get install', 'apt-get', ['install', '-qq', '--no-install-recommends', ...missing]);
  return undefined;
}

/** Programs that Debian lacks, and conda-forge has. */
export const CONDA_PROGRAMS = {
  geckodriver: { path: join(ROOT, 'build/geckodriver/bin/geckodriver'), source: ['geckodriver'] },
  windows: { path: join(ROOT, 'build/windows/node.exe'), source: ['--platform=win-64', 'nodejs=20'] },
};

/** Installs those that are missing. Without micromamba it returns what to do. */
export function installCondaPrograms() {
  for (const [name, { path, source }] of Object.entries(CONDA_PROGRAMS)) {
    if (existsSync(path)) continue;
    if (!isInstalled('micromamba')) return 'install micromamba';
    const flags = ['--yes', '--quiet', '--override-channels', '--channel=conda-forge'];
    runOrExit('micromamba', 'micromamba', [
      'create',
      ...flags,
      '--prefix',
      join(ROOT, 'build', name),
      ...source,
    ]);
  }
  return undefined;
}

/** The pattern collection of Debian's golly package. */
export function gollyPatternFolder() {
  const paths = execFileSync('dpkg', ['-L', 'golly'], { encoding: 'utf8' }).split('\n');
  const folder = paths.find((path) => path.endsWith('/Patterns'));
  if (!folder) throw new Error('the golly package has no Patterns folder');
  return folder;
}
