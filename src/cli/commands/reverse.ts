import { writePattern } from '../../core/formats/write.ts';
import { reverse as findAncestor } from '../../core/solve/reverse.ts';
import { describeFailure } from '../../core/solve/wording.ts';
import type { AsyncOptions } from '../../core/util/background.ts';
import { openInput } from '../files/input.ts';
import { chooseDestination, likeInput, type OutputOptions, printJson, writeOutput } from '../files/output.ts';
import { EXIT } from '../process/exit.ts';
import { report } from '../process/messages.ts';
import { describeDuration } from '../process/progress.ts';
import { awaitWithProgress } from '../process/tasks.ts';
import type { AnalysisOptions } from './options.ts';

interface ReverseOptions extends AnalysisOptions, OutputOptions {
  readonly margin?: number;
  readonly timeout?: number;
  readonly solver?: string;
}

const ADVICE = {
  orphan: '',
  'none-within-margin': '; --margin allows more',
  unknown: '; --timeout allows more, and another --solver may be quicker',
};

export async function reverse(file: string, options: ReverseOptions): Promise<number> {
  const { generations = 1n, margin, timeout, solver, json } = options;
  const destination = chooseDestination(options);
  const input = await openInput(file, options);
  const reversal = await awaitWithProgress(
    input.fileName,
    (watching: AsyncOptions<string>) =>
      findAncestor(input.pattern, { generations, margin, timeout, solver, ...watching }),
    (stage, seconds) => `${stage}: ${describeDuration(seconds)}`,
  );
  if (typeof reversal === 'number') return reversal;

  const facts = { verdict: reversal.verdict, generations: Number(generations), margin: reversal.margin };
  if (reversal.verdict !== 'found') {
    if (json) printJson(facts);
    report(`${input.fileName}: ${describeFailure(reversal, facts.generations)}${ADVICE[reversal.verdict]}`);
    return EXIT.badInput;
  }
  const { ancestor } = reversal;
  if (!json || destination.path !== undefined) await writeOutput(ancestor, likeInput(destination, input));
  const { population, box } = ancestor.cells;
  if (json) printJson({ ...facts, population, box, rle: writePattern(ancestor, 'rle') });
  return EXIT.done;
}
