import { fragmentOf } from '../../core/formats/link.ts';
import { atPlace } from '../../core/util/errors.ts';
import { FIRST_PORT, LOOPBACK } from '../../server/server.ts';
import { openInput } from '../files/input.ts';
import type { InputOptions } from './options.ts';

export async function share(file: string, options: InputOptions & { readonly base?: string }): Promise<void> {
  const { pattern, fileName } = await openInput(file, options);
  const link = new URL(options.base ?? `http://${LOOPBACK}:${FIRST_PORT}/`);
  link.hash = atPlace({ fileName }, () => fragmentOf(pattern));
  console.log(link.href);
}
