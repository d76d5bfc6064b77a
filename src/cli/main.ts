import { CommanderError } from 'commander';
import { LifeError } from '../core/util/errors.ts';
import { EXIT } from './process/exit.ts';
import { report } from './process/messages.ts';
import { createProgram } from './program.ts';

/** Runs the command line, and returns its exit status. */
export async function main(argv: readonly string[]): Promise<number> {
  let status: number = EXIT.done;
  try {
    await createProgram((commandStatus) => (status = commandStatus)).parseAsync(argv);
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badUsage;
    if (!(error instanceof LifeError)) throw error;
    report(error.message);
    return EXIT.badInput;
  }
}
