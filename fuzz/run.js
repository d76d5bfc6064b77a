// npm run fuzz -- [--seconds N] [--replay FILE] [TARGET…]
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { ROOT } from '../scripts/checkout.js';
import { installPackages } from '../scripts/packages.js';

/** @typedef {import('./target.ts').Target} Target */

const JAZZER = join(ROOT, 'fuzz/node_modules/@jazzer.js/core/dist/cli.js');
const OUTPUT = join(ROOT, 'build/fuzz');
const BUNDLE = join(OUTPUT, 'bundle');
const ENTRY = join(BUNDLE, 'fuzz/entry.js');
/** An input that takes more memory than this, or more than 20 seconds, is a finding. */
const LIMITS = ['-rss_limit_mb=1500', '-max_len=1024'];

const { values, positionals } = parseArgs({
  options: { seconds: { type: 'string', default: '300' }, replay: { type: 'string' } },
  allowPositionals: true,
});
installPackages(ROOT);
const targets = await bundleTargets();
const names = positionals.length > 0 ? positionals : Object.keys(targets);
if (!names.every((name) => Object.hasOwn(targets, name))) {
  console.error(`the targets are: ${Object.keys(targets).join(' ')}`);
  process.exit(2);
}

if (values.replay === undefined) {
  installPackages(join(ROOT, 'fuzz'));
  const failed = names.filter((name) => !survives(name, targets[name]));
  console.error(failed.length > 0 ? `failed: ${failed.join(' ')}` : 'nothing was found');
  process.exitCode = Math.sign(failed.length);
} else {
  const input = readFileSync(values.replay);
  for (const name of names) console.log(`${name}: ${targets[name].check(input) ? 'read' : 'refused'}`);
}

/**
 * Keeps a file for each module, so that only the product's are instrumented.
 * @returns {Promise<Record<string, Target>>}
 */
async function bundleTargets() {
  const { build } = await import('vite');
  await build({
    root: ROOT,
    logLevel: 'warn',
    build: {
      ssr: 'fuzz/entry.ts',
      outDir: BUNDLE,
      rolldownOptions: { output: { preserveModules: true, preserveModulesRoot: ROOT } },
    },
  });
  return (await import(pathToFileURL(ENTRY).href)).TARGETS;
}

/**
 * The corpus stays, so each run goes on from the last.
 * @param {string} name
 * @param {Target} target
 */
function survives(name, { seeds, words }) {
  const [corpus, dictionary] = [join(OUTPUT, name), join(OUTPUT, `${name}.dict`)];
  mkdirSync(corpus, { recursive: true });
  for (const [index, seed] of seeds.entries()) writeFileSync(join(corpus, `seed-${index}`), seed);
  const escaped = words.map((word) => Buffer.from(word).toString('hex').replace(/../g, '\\x$&'));
  writeFileSync(dictionary, escaped.map((word) => `"${word}"\n`).join(''));

  console.error(`fuzzing ${name} for ${values.seconds} s`);
  const jazzer = [JAZZER, ENTRY, corpus, '--sync', '--timeout=20000', '--disable_bug_detectors=.*'];
  const libFuzzer = [
    ...LIMITS,
    `-max_total_time=${values.seconds}`,
    `-dict=${dictionary}`,
    `-artifact_prefix=${corpus}-`,
    '-print_final_stats=1',
  ];
  const { status } = spawnSync(process.execPath, [...jazzer, '-i', join(BUNDLE, 'src'), '--', ...libFuzzer], {
    env: { ...process.env, FUZZ_TARGET: name },
    stdio: 'inherit',
  });
  return status === 0;
}
