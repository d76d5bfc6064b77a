import { fileURLToPath } from 'node:url';

/** Of something else that the build has made. This file runs from dist/chunks. */
export function builtPath(name: string): string {
  return fileURLToPath(new URL(['..', name].join('/'), import.meta.url));
}
