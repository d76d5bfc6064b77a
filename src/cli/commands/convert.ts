import { openInput } from '../files/input.ts';
import type { InputOptions } from './options.ts';
import { chooseDestination, likeInput, type OutputOptions, writeOutput } from '../files/output.ts';

type ConvertOptions = InputOptions & Pick<OutputOptions, 'to'>;

export async function convert(input: string, output: string, options: ConvertOptions): Promise<void> {
  const destination = chooseDestination({ output, to: options.to });
  const { pattern, format } = await openInput(input, options);
  await writeOutput(pattern, likeInput(destination, format));
}
