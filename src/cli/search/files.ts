import { readFileSync, statSync } from 'node:fs';
import {
  printResult,
  resultOf,
  type SearchResult,
  type SearchState,
} from '../../core/analysis/soup-search/result.ts';
import { stateOfFile } from '../../core/analysis/soup-search/stored.ts';
import { withMoreRules } from '../../core/more-rules/loading.ts';
import { atPlace, LifeError } from '../../core/util/errors.ts';
import { checkLimit, LIMITS } from '../../core/util/limits.ts';
import { checkWritable, writeAtomically } from '../files/atomic-file.ts';
import { STANDARD_INPUT } from '../files/input.ts';
import { printJson } from '../files/output.ts';
import { explained } from '../process/system-errors.ts';
import { describeSearch } from './report.ts';

export interface ResultOptions {
  readonly output?: string;
  readonly json?: boolean;
}

/** Reads a result or a checkpoint, which are alike. */
export async function readState(path: string): Promise<SearchState> {
  const fileName = nameOf(path);
  try {
    const bytes = atPlace({ fileName }, () => {
      if (path !== '-') checkLimit('the file', statSync(path).size, LIMITS.stringLength);
      return readFileSync(path === '-' ? STANDARD_INPUT : path);
    });
    return await withMoreRules(() => atPlace({ fileName }, () => stateOfFile(bytes)));
  } catch (error) {
    throw explained(error, fileName, 'read');
  }
}

/** What messages call a path that is read. */
export function nameOf(path: string): string {
  return path === '-' ? '(standard input)' : path;
}

export function writeState(path: string, state: SearchState): Promise<void> {
  return writeAtomically(path, bytesOf(resultOf(state)));
}

/** Throws now what `writeResult` would throw later. */
export function checkOutput({ output = '-' }: ResultOptions): void {
  if (output !== '-') checkWritable(output);
}

/** A file gets JSON, and so does standard output for a shard, since a table cannot be merged. */
export async function writeResult(state: SearchState, { output, json }: ResultOptions): Promise<void> {
  const result = resultOf(state);
  if (output !== undefined && output !== '-') {
    try {
      await writeAtomically(output, bytesOf(result));
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      printJson(result);
      throw new LifeError(`${error.reason}; the result is on standard output`, error.place);
    }
    if (json) printJson(result);
  } else if (json || output === '-' || state.plan.shard.count > 1) printJson(result);
  else console.log(describeSearch(result).join('\n'));
}

function bytesOf(result: SearchResult): Uint8Array[] {
  return [Buffer.from(printResult(result))];
}
