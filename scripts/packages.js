// Installs npm packages. It runs before any is there, so it is plain JavaScript.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} LockedPackages */

// An npm that runs our `prepare` script hands its own settings down, and these must not apply to the tools.
const NOT_INHERITED = ['--global=false', '--location=project', '--prefix=.', '--dry-run=false'];
const QUIET = ['--no-audit', '--no-fund', '--loglevel=error'];

/**
 * Installs what the lock file in `folder` lists, unless it is all there.
 * @param {string} folder
 */
export function installPackages(folder) {
  if (isInstalled(folder)) return;
  console.error('life: installing dependencies...');
  const flags = ['--include=dev', '--include=optional', '--ignore-scripts', ...NOT_INHERITED, ...QUIET];
  // On Windows npm is a batch file, which only a shell can start.
  if (process.platform === 'win32')
    runOrExit('npm ci', `npm ci ${flags.join(' ')}`, [], { cwd: folder, shell: true });
  else runOrExit('npm ci', 'npm', ['ci', ...flags], { cwd: folder });
}

/**
 * npm lists what it has installed as its last step, so an install that was cut short does not count.
 * @param {string} folder
 */
function isInstalled(folder) {
  const installed = packagesIn(join(folder, 'node_modules', '.package-lock.json'));
  return Object.entries(packagesIn(join(folder, 'package-lock.json'))).every(
    ([path, { version, optional }]) =>
      path === '' || (path in installed ? installed[path].version === version : optional),
  );
}

/**
 * @param {string} lockFile
 * @returns {LockedPackages}
 */
function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};
}

/**
 * Output goes to standard error, since standard output belongs to the command.
 * @param {string} what
 * @param {string} command
 * @param {string[]} args
 * @param {{ cwd?: string, shell?: boolean }} [options]
 */
export function runOrExit(what, command, args, options) {
  const { status, error } = spawnSync(command, args, { ...options, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`life: ${what} failed${error ? `: ${error.message}` : ''}`);
  process.exit(1);
}
