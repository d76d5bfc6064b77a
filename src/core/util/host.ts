/** The few globals that Node and browsers share and the core relies on. */
interface Host {
  readonly atob: (base64: string) => string;
  readonly btoa: (binary: string) => string;
  readonly console: { warn(message: string): void };
  readonly performance: { now(): number };
  readonly TextDecoder: new (
    encoding: string,
    options?: { fatal?: boolean; ignoreBOM?: boolean },
  ) => { decode(bytes?: Uint8Array, options?: { stream?: boolean }): string };
  readonly process?: { readonly env?: Readonly<Record<string, string | undefined>> };
  /** Absent under `node --jitless` and in locked-down browsers. */
  readonly WebAssembly?: Wasm;
}

export interface Wasm {
  validate(bytecode: Uint8Array): boolean;
  Module: new (bytecode: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: object };
  Memory: new (size: WasmMemorySize) => WasmMemory;
}

/** In pages. */
export interface WasmMemorySize {
  readonly initial: number;
  readonly maximum?: number;
  readonly shared?: boolean;
}

export interface WasmMemory {
  readonly buffer: ArrayBufferLike;
  grow(pages: number): number;
}

export const host = globalThis as unknown as Host;

/** For the library, where the caller gives no other way to be told. */
export function warnOnConsole(message: string): void {
  host.console.warn(`zivot: warning: ${message}`);
}
