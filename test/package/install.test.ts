import { execFileSync, spawn, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { build, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { tool } from '../../scripts/checkout.js';
import { pathOf } from '../../scripts/programs.js';
import { useChromium } from '../support/browser.ts';
import { ROOT } from '../support/life.ts';
import { lacks } from '../support/programs.ts';

const INSTALL_TIME = 600_000;
const PROGRAM_PRINTS = 'glider at 1000, refused';

const home = mkdtempSync(join(tmpdir(), 'zivot install '));
const clone = join(home, 'a clone');
const gitUrl = `git+${pathToFileURL(clone).href}`;
const tarball = join(
  home,
  `zivot-${JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version}.tgz`,
);
// npm and git need a shell, and the product needs only Node. None is offered a compiler.
const installing = environmentWith('node', 'npm', 'git', 'sh', 'basename', 'sed', 'uname');
const running = environmentWith('node');

function environmentWith(...programs: string[]) {
  const folder = mkdtempSync(join(home, 'bin '));
  for (const program of programs) symlinkSync(pathOf(program)!, join(folder, program));
  // `npm test` leaves settings that point at this checkout.
  const ours = /^npm_(package|lifecycle|config_(local_|global_)?prefix)|^(VITEST|NODE_ENV$)/;
  const inherited = Object.entries(process.env).filter(([name]) => !ours.test(name));
  return {
    ...Object.fromEntries(inherited),
    PATH: folder,
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
  };
}

function output(cwd: string, [program, ...args]: string[], env = running): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, env, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')}: ${error ?? status}\n${stdout}${stderr}`);
  return stdout;
}

/** Changes that are not committed yet are tested too. */
function cloneWorkingTree() {
  const listed = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  for (const path of listed.split('\0'))
    if (path && existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(clone, path));
  const git = [
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    '-c',
    'commit.gpgsign=false',
  ];
  for (const step of [['init'], ['add', '--all'], ['commit', '-m', 'All']])
    output(clone, [...git, ...step], installing);
}

function installFromTarball() {
  const project = join(home, 'a project');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  output(project, ['npm', 'install', tarball], installing);
  const modules = join(project, 'node_modules');
  return { project, modules, life: join(modules, '.bin', 'life') };
}

/** Globally, which is the harder case: npm then installs no build tools, and may leave a dead link. */
function installFromGit() {
  const prefix = join(home, 'a prefix');
  // From here, an import finds the global packages.
  const project = join(prefix, 'lib', 'a project');
  mkdirSync(project, { recursive: true });
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  output(project, ['npm', 'install', '--global', '--install-links', '--prefix', prefix, gitUrl], installing);
  return { project, modules: join(prefix, 'lib', 'node_modules'), life: join(prefix, 'bin', 'life') };
}

afterAll(() => rmSync(home, { recursive: true, force: true }), INSTALL_TIME);

describe.skipIf(lacks('git', 'chromium') || !existsSync(join(ROOT, '.git')))('a new user', () => {
  const browser = useChromium();
  let firstPlay: string;
  beforeAll(async () => {
    cloneWorkingTree();
    firstPlay = output(clone, ['./life', 'examples/glider.txt', '-g', '1', '--interval', '0'], installing);
    output(clone, ['npm', 'pack', '--pack-destination', home], installing);
  }, INSTALL_TIME);

  async function newPage() {
    const page = await browser().newPage({ viewport: { width: 800, height: 500 } });
    onTestFinished(() => page.close());
    return page;
  }

  test('plays from a fresh clone whose path has spaces, with nothing of the build on standard output', () => {
    expect(firstPlay).toMatch(/^generation 0\n[# \n]+generation 1\n[# \n]+$/);
  });

  test('is told the flag that a global install from git needs, and is left no dead link', () => {
    const prefix = join(home, 'a prefix for links');
    const { status, stderr } = spawnSync('npm', ['install', '--global', '--prefix', prefix, gitUrl], {
      cwd: home,
      env: installing,
      encoding: 'utf8',
    });
    expect(status).not.toBe(0);
    expect(stderr).toContain('npm install -g --install-links');
    const modules = join(prefix, 'lib', 'node_modules');
    expect(existsSync(modules) ? readdirSync(modules) : []).toEqual([]);
  });

  test('gets a tarball that publint and attw pass', () => {
    const checker = (name: string) => join(import.meta.dirname, 'node_modules', '.bin', name);
    expect(output(home, [checker('publint'), 'run', tarball, '--strict'])).toContain('All good');
    // The one exception warns that require() cannot load an ES module. Every Node that we support can.
    const types = [
      checker('attw'),
      tarball,
      '--no-definitely-typed',
      '--ignore-rules',
      'cjs-resolves-to-esm',
    ];
    expect(output(home, types)).toContain('No problems found');
  });

  describe.each([
    ['the tarball', installFromTarball],
    ['a git URL', installFromGit],
  ])('who installs from %s', (_, install) => {
    let project: string, modules: string, life: string;
    beforeAll(() => {
      ({ project, modules, life } = install());
      cpSync(join(import.meta.dirname, 'user'), project, { recursive: true });
    }, INSTALL_TIME);
    const run = (...args: string[]) => output(project, [life, ...args]);

    test('gets no other package but koffi', () => {
      const names = [modules, join(modules, 'zivot', 'node_modules')].flatMap((folder) =>
        existsSync(folder) ? readdirSync(folder) : [],
      );
      expect(names.filter((name) => !/^(\.|koffi$|@koromix$)/.test(name))).toEqual(['zivot']);
    });

    describe.each(install === installFromTarball ? ['the examples'] : [])('can run %s', () => {
      const example = (name: string) => output(project, ['node', join(modules, 'zivot', 'examples', name)]);

      test('collisions.js finds the known products of two gliders', () => {
        const known = 'block,blinker,pond,beehive,loaf,boat,eater 1,traffic light,honey farm,nothing'.split(
          ',',
        );
        expect(example('collisions.js').split(/[\t\n]/)).toEqual(expect.arrayContaining(known));
      });

      test('circuit.js turns a stream and eats it', () => {
        expect(example('circuit.js').split('\n')).toEqual([
          'gun: gun, period 46, firing south-east',
          'with a Snark: gun, period 46, firing north-east',
          'with an eater too: oscillator, period 46',
          '',
        ]);
        expect(JSON.parse(run('find', 'snark', 'circuit.rle', '--json')).matches).toHaveLength(1);
      });

      test('lifespans.js shows that thin soups die young', () => {
        const rows = example('lifespans.js').trim().split('\n');
        const lifespans = Object.fromEntries(rows.map((row) => row.split('\t')));
        expect(Number(lifespans['40%'])).toBeGreaterThan(10 * Math.max(lifespans['5%'], lifespans['10%']));
        expect(readFileSync(join(project, 'lifespans.svg'), 'utf8')).toContain('<polyline');
      });
    });

    test('can play, run and search', () => {
      expect(run(join(modules, 'zivot', 'examples', 'glider.txt'), '-g', '1', '--interval', '0')).toBe(
        firstPlay,
      );
      expect(JSON.parse(run('run', 'acorn', '-g', '5206', '--json')).population).toBe('633');
      const { soups, objects } = JSON.parse(
        run('search', '--soups', '200', '--seed', 's', '--threads', '2', '--json'),
      );
      expect([soups, objects[0].name]).toEqual([200, 'block']);
    });

    test('can write firmware, as an image and as a sketch', () => {
      run('firmware', '-o', 'show.hex');
      expect(readFileSync(join(project, 'show.hex'), 'utf8')).toMatch(
        /^(:[\dA-F]+\r?\n){300,}:00000001FF\r?\n$/,
      );
      run('firmware', 'glider', '-o', 'Glider');
      expect(readdirSync(join(project, 'Glider'))).toEqual(expect.arrayContaining(['Glider.ino', 'main.c']));
    });

    test('can use the editor', async () => {
      const server = spawn(life, ['web', 'pulsar', '--port', '0', '--no-open'], {
        cwd: project,
        env: running,
      });
      onTestFinished(() => void server.kill());
      const { value: url } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
      const page = await newPage();
      await page.goto(url);
      await expect.poll(() => page.getByTestId('population').textContent(), { timeout: 60_000 }).toBe('48');
    });

    test('can import the library in Node, with its types, or require it', () => {
      const flags = ['--strict', '--target', 'es2022', '--module', 'nodenext', '--outDir', 'compiled'];
      output(project, ['node', tool('typescript/bin/tsc'), ...flags, 'program.ts']);
      expect(output(project, ['node', join('compiled', 'program.js')])).toBe(`${PROGRAM_PRINTS}\n`);
      const script = "process.stdout.write(require('zivot').parseRule('HighLife').text)";
      expect(output(project, ['node', '--input-type=commonjs', '--eval', script])).toBe('B36/S23');
    });

    test('can write a page and a site, and import the viewer with its types, even on a server', async () => {
      run('render', 'pulsar', '-o', 'pulsar.html');
      const page = await newPage();
      await page.goto(pathToFileURL(join(project, 'pulsar.html')).href);
      await expect
        .poll(() => page.getByTestId('generation').textContent(), { timeout: 60_000 })
        .toMatch(/^[1-9]/);
      run('site', 'site');
      expect(readdirSync(join(project, 'site'))).toEqual(
        expect.arrayContaining(['index.html', 'life-viewer.js']),
      );
      const uses =
        "import 'zivot/viewer';\nexport const step = () => document.querySelector('life-viewer')?.step(2);";
      writeFileSync(join(project, 'viewing.ts'), uses);
      const flags = ['--strict', '--target', 'es2022', '--module', 'nodenext', '--outDir', 'compiled'];
      output(project, ['node', tool('typescript/bin/tsc'), ...flags, 'viewing.ts']);
      expect(output(project, ['node', join('compiled', 'viewing.js')])).toBe('');
    });

    test('can import the library in a Vite page', async () => {
      const config = { root: project, configFile: false, logLevel: 'error' } as const;
      await build(config);
      const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
      onTestFinished(() => server.close());
      const page = await newPage();
      const logged = page.waitForEvent('console', { timeout: 60_000 });
      await page.goto(server.resolvedUrls!.local[0]);
      expect((await logged).text()).toBe(PROGRAM_PRINTS);
    });
  });
});
