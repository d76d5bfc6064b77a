// npm runs this before it packs the package, and when it installs from git.
import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt, ROOT } from './checkout.js';

if (isLinkingTemporaryClone()) {
  console.error('life: a global install from git needs a flag: npm install -g --install-links git+…');
  process.exit(1);
}
await ensureBuilt();

/** `npm install -g git+…` links to a clone that it then deletes, and reports success. */
function isLinkingTemporaryClone() {
  const { _PACOTE_NO_PREPARE_: gitSource, npm_config_global_prefix: prefix } = process.env;
  if (!gitSource || !prefix) return false;
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'zivot');
  return existsSync(installed) && realpathSync(installed) === realpathSync(ROOT);
}
