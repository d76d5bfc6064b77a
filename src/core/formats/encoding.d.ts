// The part of @exodus/bytes that we use. Its own declarations would bring Node's types into the core and the page,
// so tsconfig.base.json puts these in their place.

export function getBOMEncoding(start: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' | null;

export class TextDecoder {
  constructor(encoding: string, options?: { fatal: boolean });
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
}
