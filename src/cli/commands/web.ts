import { once } from 'node:events';
import { basename } from 'node:path';
import { LifeError } from '../../core/util/errors.ts';
import { openBrowser } from '../../server/open-browser.ts';
import { FIRST_PORT, isPortTaken, serve, type RunningServer } from '../../server/server.ts';
import { loadSite, markFallback, type InitialPattern, type Resource } from '../../server/site.ts';
import { EXIT } from '../process/exit.ts';
import { builtPath } from '../files/built.ts';
import { emptyPattern, openInput } from '../files/input.ts';
import { eraseInterruptMark, report, warn } from '../process/messages.ts';
import type { InputOptions } from './options.ts';
import { explained } from '../process/system-errors.ts';

interface WebOptions extends InputOptions {
  readonly port?: number;
  readonly open: boolean;
}

/** A browser keeps saved documents by port, so the same ones are tried in the same order every time. */
const USUAL_PORTS = Array.from({ length: 20 }, (_, index) => FIRST_PORT + index);

export async function web(file: string | undefined, options: WebOptions): Promise<number> {
  const site = loadSite(builtPath('web'), await initialPatternOf(file, options));
  const serving = await listen(site, options.port === undefined ? USUAL_PORTS : [options.port]);
  const interrupted = once(process, 'SIGINT');
  process.stdout.write(`${serving.url}\n`);
  if (process.stderr.isTTY) report('the editor is at that address until you press Ctrl-C');
  if (options.open)
    void openBrowser(serving.url, () => report('no browser started; open the address in one'));
  await interrupted;
  eraseInterruptMark();
  serving.close();
  return EXIT.interrupted;
}

async function initialPatternOf(
  file: string | undefined,
  options: InputOptions,
): Promise<InitialPattern | undefined> {
  if (file !== undefined) {
    const { pattern, fileName } = await openInput(file, options);
    return { pattern, fileName: file === '-' ? '' : basename(fileName) };
  }
  if (options.rule === undefined && options.edges === undefined) return undefined;
  return { pattern: emptyPattern(options), fileName: '' };
}

async function listen(site: Map<string, Resource>, ports: readonly number[]): Promise<RunningServer> {
  const [first] = ports;
  try {
    const serving = await serve(site, ports);
    if (first !== 0 && serving.port !== first) {
      markFallback(site, first);
      warn(`port ${first} is taken; work that was saved there does not show on port ${serving.port}`);
    }
    return serving;
  } catch (error) {
    if (!isPortTaken(error)) throw explained(error, `port ${first}`, 'listen');
    throw new LifeError(`port ${first} is taken; choose another with --port, or any free one with --port 0`);
  }
}
