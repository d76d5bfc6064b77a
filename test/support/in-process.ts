import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { main } from '../../src/cli/main.ts';
import { ROOT, scratchFolder } from './life.ts';

interface RunOptions {
  /** Goes in a file without an extension, which takes the place of the first `-`. */
  input?: string | Uint8Array;
  cwd?: string;
}

/**
 * Runs the command as `life` does, but from its sources and within this process, at a small part of the cost.
 * One runs at a time. Signals, real streams, `life web` and a search's threads need the real one.
 */
export async function lifeHere(args: string[], { input, cwd = ROOT }: RunOptions = {}) {
  const words = [...args];
  if (input !== undefined) writeFileSync((words[args.indexOf('-')] = join(scratchFolder(), 'input')), input);
  const written = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  const spies = [
    ...(['stdout', 'stderr'] as const).map((name) =>
      vi.spyOn(process[name], 'write').mockImplementation((chunk, done) => {
        written[name].push(Buffer.from(chunk));
        if (typeof done === 'function') done();
        return true;
      }),
    ),
    vi.spyOn(console, 'log').mockImplementation((line) => process.stdout.write(`${line}\n`)),
  ];
  const before = process.cwd();
  process.chdir(cwd);
  try {
    const status = await main([process.execPath, 'life', ...words]);
    return {
      status,
      stdout: String(Buffer.concat(written.stdout)),
      stderr: String(Buffer.concat(written.stderr)),
    };
  } finally {
    process.chdir(before);
    for (const spy of spies) spy.mockRestore();
  }
}

/** What `life run --json` says. */
export async function runJson(
  file: string,
  generations: string | number,
  options: string[] = [],
  input?: string,
) {
  const args = ['run', file, '-g', String(generations), '--json', ...options];
  const { status, stdout, stderr } = await lifeHere(args, { input });
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}
