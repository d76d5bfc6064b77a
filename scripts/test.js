// `npm test`: installs what the tests need, runs them, and accounts for any that were skipped.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureBuilt, ROOT, tool } from './checkout.js';
import { installPackages } from './packages.js';
import { installPrograms, installCondaPrograms } from './programs.js';

/** @typedef {{ fullName: string, status: string }} TestResult */

/** The projects of vitest.config.ts. `install` gives what the user must do for the tests that it cannot prepare. */
const SUITES = {
  main: {
    projects: ['unit', 'shared', 'alone'],
    install() {
      installPackages(join(ROOT, 'test', 'package'));
      return [
        installPrograms([
          'arduino-builder',
          'avr-gcc',
          'bgolly',
          'cadical',
          'chromium',
          'git',
          'objdump',
          'parallel',
          'time',
          'tmux',
        ]),
      ];
    },
  },
  unit: { projects: ['unit'], install: () => [] },
  platforms: {
    projects: ['platforms'],
    install() {
      installPackages(join(ROOT, 'test', 'package'));
      return [
        installPrograms([
          'avr-gcc',
          'bgolly',
          'chromium',
          'firefox-esr',
          'git',
          'parallel',
          'tmux',
          'WebKitWebDriver',
          'wine',
          'Xvfb',
        ]),
        installCondaPrograms(),
      ];
    },
  },
};

const args = process.argv.slice(2);
const chosen = { '--unit': SUITES.unit, '--platforms': SUITES.platforms }[args[0]];
const [suite, filters] = chosen ? [chosen, args.slice(1)] : [SUITES.main, args];
if (suite !== SUITES.unit) await ensureBuilt();
installPackages(ROOT);
const advice = suite.install().filter(Boolean).join('; and ');
const { status, tests } = runVitest();

const [passed, failed] = ['passed', 'failed'].map((wanted) => tests.filter((test) => test.status === wanted));
const skipped = tests.filter((test) => test.status !== 'passed' && test.status !== 'failed');
const isChosenByName = filters.some((filter) => /^(-t|--testNamePattern)/.test(filter));
if (!isChosenByName) for (const { fullName } of skipped) console.log(`skipped: ${fullName}`);
if (advice && skipped.length > 0) console.log(`To run every test: ${advice}`);
console.log(`${passed.length} passed, ${failed.length} failed, ${skipped.length} skipped`);

const isSkipFatal = process.env.CI === 'true' && skipped.length > 0;
if (isSkipFatal) console.log('Under CI=true a skipped test is a failure.');
process.exitCode = status === 0 && !isSkipFatal ? 0 : 1;

function runVitest() {
  const folder = mkdtempSync(join(tmpdir(), 'zivot-report-'));
  const report = join(folder, 'report.json');
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${report}`];
  const projects = suite.projects.map((name) => `--project=${name}`);
  try {
    const vitest = spawnSync(
      process.execPath,
      [tool('vitest/vitest.mjs'), 'run', ...projects, ...reporters, ...filters],
      {
        cwd: ROOT,
        stdio: 'inherit',
      },
    );
    /** @type {{ testResults: { assertionResults: TestResult[] }[] }} */
    const { testResults } = JSON.parse(readFileSync(report, 'utf8'));
    return { status: vitest.status, tests: testResults.flatMap((file) => file.assertionResults) };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
