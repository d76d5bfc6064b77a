// What only a process of its own can show of the engines.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { ROOT, scratchFolder } from '../support/life.ts';

const IMPORT = `import { catalogPattern, createPattern, Universe } from ${JSON.stringify(join(ROOT, 'dist/index.js'))};
  const acorn = (rule, options) => new Universe(createPattern({ ...catalogPattern('acorn'), rule }), options);`;

function outputOf(command: string, parameters: string[], input = ''): string {
  const { status, stdout, stderr } = spawnSync(command, parameters, {
    input,
    encoding: 'utf8',
    timeout: 100_000,
  });
  expect([status, stderr]).toEqual([0, '']);
  return stdout.trim();
}

const node = (script: string, ...flags: string[]) =>
  outputOf(process.execPath, [...flags, '--input-type=module'], IMPORT + script);

test('a minified bundle gets work from its helper threads, and ends without waiting for them', async () => {
  const folder = scratchFolder();
  const entry = join(folder, 'app.js');
  writeFileSync(
    entry,
    `${IMPORT}
    const threads = process.getBuiltinModule('node:worker_threads');
    process.getBuiltinModule('node:os').availableParallelism = () => 2;
    // The helper would wait for ever, and says when it has timed a part.
    const hasWorked = new Int32Array(new SharedArrayBuffer(4));
    const prelude = \`const { wait } = Atomics;
      Atomics.wait = (...given) => wait(...given.slice(0, 3));
      const { hasWorked } = process.getBuiltinModule('node:worker_threads').workerData;
      performance.now = () => (hasWorked[0] = 1);\`;
    threads.Worker = class extends threads.Worker {
      constructor(source, options) {
        super(prelude + source, { ...options, workerData: { ...options.workerData, hasWorked } });
      }
    };
    const universe = acorn('Life:T3000', { engine: 'dense' });
    while (!Atomics.load(hasWorked, 0)) universe.advance(50);
    console.log('helped');`,
  );
  await build({
    root: folder,
    configFile: false,
    logLevel: 'silent',
    build: { ssr: entry, minify: true, rolldownOptions: { output: { entryFileNames: 'app.mjs' } } },
  });
  expect(outputOf(process.execPath, [join(folder, 'dist/app.mjs')])).toBe('helped');
});

// The peak depends on when a helper thread gets a core to collect on. Memory that is not given back fails every try.
test('the memory of large universes that are no longer wanted is given back', { retry: 2 }, () => {
  const script = `
    process.getBuiltinModule('node:os').availableParallelism = () => 2;
    for (let count = 0; count < 24; count++) acorn('Life:T16384', { engine: 'dense' }).advance(1);
    console.log(process.resourceUsage().maxRSS >> 10);`;
  // Together they have over 800 MiB.
  expect(Number(node(script))).toBeLessThan(550);
});

test('hashlife keeps to the memory that it has while it is played, and stays right', () => {
  const script = `
    const universe = new Universe(catalogPattern('gosper-gun'), { engine: 'hashlife' });
    for (let frame = 0; frame < 300; frame++) universe.advance(30 * 1_234_567);
    console.log(String(universe.population));`;
  // 16 MiB an arena, where keeping every result takes 45. The gun adds five cells every 30 generations.
  expect(node(script, '--wasm-max-mem-pages=256')).toBe(String(36 + 5 * 1_234_567 * 300));
});

test('memory that cannot grow stops the run with our own error', () => {
  const script = `
    const universe = acorn('B2/S0', { threads: 1 });
    try { universe.advance(10n ** 6n - 1n); } catch (error) { console.log(String(error)); }
    console.log(universe.generation > 100n, universe.population === universe.snapshot().cells.population);`;
  expect(node(script, '--wasm-max-mem-pages=20')).toBe(
    'LifeError: the system has no more memory to spare\ntrue true',
  );
});

test.runIf(process.platform === 'linux')(
  'where WebAssembly can have no addresses, JavaScript does the work',
  () => {
    const script = `const universe = acorn('Life'); universe.advance(5206); console.log(String(universe.population));`;
    const limited = ['-c', 'ulimit -v 3000000 && exec "$0" --input-type=module', process.execPath];
    expect(outputOf('sh', limited, IMPORT + script)).toBe('633');
  },
);
