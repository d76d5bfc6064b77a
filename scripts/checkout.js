// Keeps a checkout's build up to date. It runs before anything is installed, so it is
// plain JavaScript, and on every start of ./life, so the case with nothing to do loads little.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));

const BUILD_STAMP = join(ROOT, 'build', 'stamp');
const LOCK = join(ROOT, 'build', 'lock');
const BUILD_INPUTS = [
  'src',
  'firmware',
  'package.json',
  'package-lock.json',
  'scripts/build-viewer.js',
  'scripts/notices.js',
  'scripts/site-files.js',
  'tsconfig.base.json',
  'tsconfig.build.json',
  'vite.node.config.ts',
  'vite.web.config.ts',
];
const BUILD_STEPS = [
  [tool('vite/bin/vite.js'), 'build', '--config', 'vite.node.config.ts', '--logLevel', 'warn'],
  [join(ROOT, 'scripts', 'build-viewer.js')],
  [tool('vite/bin/vite.js'), 'build', '--config', 'vite.web.config.ts', '--logLevel', 'warn'],
  [tool('typescript/bin/tsc'), '-p', 'tsconfig.build.json'],
];

export async function ensureBuilt() {
  if (isBuilt()) return;
  checkNodeVersion();
  await whileLocked(async () => {
    if (isBuilt()) return;
    const { installPackages, runOrExit } = await import('./packages.js');
    installPackages(ROOT);
    const stamp = sourceStamp();
    console.error('life: building...');
    rmSync(BUILD_STAMP, { force: true });
    rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
    for (const step of BUILD_STEPS) runOrExit('the build', process.execPath, step, { cwd: ROOT });
    writeFileSync(BUILD_STAMP, stamp);
  });
}

/** @param {string} path within node_modules */
export function tool(path) {
  return join(ROOT, 'node_modules', path);
}

function isBuilt() {
  return (
    existsSync(BUILD_STAMP) &&
    readFileSync(BUILD_STAMP, 'utf8') === sourceStamp() &&
    existsSync(join(ROOT, 'dist'))
  );
}

/** Changes whenever an input of the build is edited, added or removed. */
function sourceStamp() {
  /** @type {(path: string) => string} */
  const describe = (path) => {
    // Every system takes a slash, and `join` would cost as much as the rest.
    const stats = statSync(`${ROOT}/${path}`);
    if (!stats.isDirectory()) return `${path} ${stats.size} ${stats.mtimeMs}`;
    const names = readdirSync(`${ROOT}/${path}`).filter((name) => !/^\.|\.test\.ts$/.test(name));
    return names.map((name) => describe(`${path}/${name}`)).join('\n');
  };
  return BUILD_INPUTS.map(describe).join('\n');
}

function checkNodeVersion() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  console.error(`life: Node 20.19 or later is needed, and this is ${process.versions.node}`);
  process.exit(1);
}

/**
 * Both ends of `./life … | ./life …` may find the checkout unbuilt, and only one should build it.
 * @param {() => Promise<void>} action
 */
async function whileLocked(action) {
  try {
    mkdirSync(dirname(LOCK), { recursive: true });
    while (!tryToLock()) await new Promise((resolve) => setTimeout(resolve, 100));
  } catch (error) {
    console.error(
      `life: the first start builds in ${ROOT}, and cannot write there: ${/** @type {Error} */ (error).message}`,
    );
    process.exit(1);
  }
  try {
    await action();
  } finally {
    rmSync(LOCK, { force: true });
  }
}

function tryToLock() {
  try {
    writeFileSync(LOCK, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EEXIST') throw error;
  }
  try {
    const holder = Number(readFileSync(LOCK, 'utf8'));
    // An empty lock is about to be written, unless it is old.
    if (holder > 0) process.kill(holder, 0);
    else if (Date.now() - statSync(LOCK).mtimeMs > 5000) rmSync(LOCK);
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === 'ESRCH') rmSync(LOCK, { force: true });
  }
  return false;
}
