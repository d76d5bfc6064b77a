import { EXIT } from '../process/exit.ts';
import { hasScreen } from '../process/has-screen.ts';
import type { ShowOptions } from './show.ts';
import { startUniverse } from './start.ts';

export async function play(file: string | undefined, options: ShowOptions): Promise<number> {
  if (file === undefined)
    return (await import('./edit.ts')).edit(file, { ...options, generations: undefined });
  // The screen loads while the file is being read.
  const [started, screen] = await Promise.all([
    startUniverse(file, options),
    hasScreen() ? import('./show.ts') : undefined,
  ]);
  if (screen) return screen.show({ ...started, file, isEditing: false }, options);
  const { printFrames } = await import('../../terminal/frames.ts');
  await printFrames(started.universe, { intervalMs: options.interval, generations: options.generations });
  return EXIT.done;
}
