import { identifying } from '../../core/analysis/identify/identify.ts';
import { describeIdentity } from '../../core/analysis/wording.ts';
import { EXIT } from '../process/exit.ts';
import { runAnalysis } from '../process/tasks.ts';
import { openInput } from '../files/input.ts';
import type { AnalysisOptions, EngineOptions } from './options.ts';
import { printJson } from '../files/output.ts';
import { universeOptionsOf } from './start.ts';
import { formatTable } from '../process/table.ts';

export async function identify(file: string, options: AnalysisOptions & EngineOptions): Promise<number> {
  const { pattern, fileName } = await openInput(file, options);
  const identity = await runAnalysis(
    identifying(pattern, { ...universeOptionsOf(options), generations: options.generations }),
    'identifying',
    fileName,
  );
  if (!identity) return EXIT.interrupted;
  if (options.json) {
    printJson(identity);
    return EXIT.done;
  }
  const { headline, facts } = describeIdentity(identity);
  const rows = identity.kind === 'unknown' ? [...facts, ['to look further', 'give a larger -g']] : facts;
  console.log([headline, ...(rows.length > 0 ? formatTable(rows) : [])].join('\n  '));
  return EXIT.done;
}
