import { type SettledCensus, takeCensus } from '../../core/analysis/objects/census.ts';
import { totalOf } from '../../core/analysis/objects/object-counts.ts';
import { LifeError } from '../../core/util/errors.ts';
import { counted, groupDigits } from '../../core/util/text.ts';
import { EXIT } from '../process/exit.ts';
import { runAnalysis } from '../process/tasks.ts';
import { openInput } from '../files/input.ts';
import type { AnalysisOptions } from './options.ts';
import { printJson } from '../files/output.ts';
import { formatWithHeadings } from '../process/table.ts';

export async function census(file: string, options: AnalysisOptions): Promise<number> {
  const { pattern, fileName } = await openInput(file, options);
  const result = await runAnalysis(takeCensus(pattern, options), 'taking a census', fileName);
  if (!result) return EXIT.interrupted;
  if (!result.settled) {
    if (options.json) printJson(result);
    const advice = 'a larger -g looks further, and `life identify` knows guns and puffers';
    throw new LifeError(`not settled by generation ${groupDigits(result.generation)}; ${advice}`, {
      fileName,
    });
  }
  const objects = result.objects.map(({ apgcode, name, count }) => ({ apgcode, name, count }));
  const isAlready = result.generation === pattern.generation && result.generation > 0n;
  if (options.json) printJson({ ...result, objects });
  else console.log(describe(result, isAlready).join('\n'));
  return EXIT.done;
}

function describe({ generation, population, objects }: SettledCensus, isAlready: boolean): string[] {
  if (objects.length === 0) return [`nothing is left at generation ${groupDigits(generation)}`];
  const rows = objects.map(({ apgcode, name = '', count }) => [groupDigits(count), name, apgcode]);
  return [
    `${isAlready ? 'has already settled' : `settles at generation ${groupDigits(generation)}`}: ${counted(totalOf(objects), 'object')}, ${counted(population, 'cell')}`,
    '',
    ...formatWithHeadings(['count', 'name', 'apgcode'], rows),
  ];
}
