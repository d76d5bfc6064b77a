import { atPlace } from '../../core/util/errors.ts';
import { Universe, type UniverseOptions } from '../../core/engines/universe.ts';
import { type Input, openInput } from '../files/input.ts';
import type { EngineOptions, InputOptions } from './options.ts';

/** The input without its pattern, whose memory is free once the engine has its own copy. */
export interface Started extends Omit<Input, 'pattern'> {
  readonly universe: Universe;
  /** The pattern's own name, if it has one. */
  readonly name: string | undefined;
}

/** `distance` is how far the universe will be advanced in one go, if that is known. */
export async function startUniverse(
  file: string,
  options: InputOptions & EngineOptions,
  distance?: bigint,
): Promise<Started> {
  const { pattern, ...input } = await openInput(file, options);
  const universe = atPlace(
    { fileName: input.fileName },
    () => new Universe(pattern, { ...universeOptionsOf(options), distance }),
  );
  return { ...input, universe, name: pattern.name };
}

export function universeOptionsOf({ engine, memory, threads }: EngineOptions): UniverseOptions {
  return { engine, memoryMiB: memory, threads };
}
