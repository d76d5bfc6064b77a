// `npm test`: installs what the tests need, runs them, and accounts for any that were skipped.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureBuilt, ROOT, tool } from './checkout.js';
import { installPackages } from './packages.js';
import { installPrograms } from './programs.js';

/** @typedef {{ fullName: string, status: string }} TestResult */

await ensureBuilt();
installPackages(ROOT);
installPackages(join(ROOT, 'test', 'package'));
const installCommand = installPrograms([
  'arduino-builder',
  'avr-gcc',
  'bgolly',
  'chromium',
  'git',
  'parallel',
  'time',
  'tmux',
]);
const filters = process.argv.slice(2);
const { status, tests } = runVitest();

const [passed, failed] = ['passed', 'failed'].map((outcome) =>
  tests.filter((test) => test.status === outcome),
);
const skipped = tests.filter((test) => test.status !== 'passed' && test.status !== 'failed');
const isChosenByName = filters.some((filter) => /^(-t|--testNamePattern)/.test(filter));
if (!isChosenByName) for (const { fullName } of skipped) console.log(`skipped: ${fullName}`);
if (installCommand && skipped.length > 0) console.log(`To run every test: ${installCommand}`);
console.log(`${passed.length} passed, ${failed.length} failed, ${skipped.length} skipped`);

const isSkipFatal = process.env.CI === 'true' && skipped.length > 0;
if (isSkipFatal) console.log('Under CI=true a skipped test is a failure.');
process.exitCode = status === 0 && !isSkipFatal ? 0 : 1;

function runVitest() {
  const folder = mkdtempSync(join(tmpdir(), 'zivot-report-'));
  const report = join(folder, 'report.json');
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${report}`];
  try {
    const vitest = spawnSync(process.execPath, [tool('vitest/vitest.mjs'), 'run', ...reporters, ...filters], {
      cwd: ROOT,
      stdio: 'inherit',
    });
    /** @type {{ testResults: { assertionResults: TestResult[] }[] }} */
    const { testResults } = JSON.parse(readFileSync(report, 'utf8'));
    return { status: vitest.status, tests: testResults.flatMap((file) => file.assertionResults) };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
