import type { Wasm } from '../util/host.ts';
import { Memo } from '../util/memo.ts';
import { encodeModule } from './wasm/module.ts';
import type { Routine } from './ir/routine.ts';
import { compileToScript, type Script } from './js/script.ts';

/** Named routines, compiled at most once for each kind of memory, however many arenas run them. */
export class Program<Name extends string> {
  private readonly describe: () => Record<Name, Routine>;
  /** For memory that is not shared, and for memory that is. */
  private readonly modules: (object | undefined)[] = [];
  private compiledScripts: [string, Script][] | undefined;

  /** Routines are far larger than their code, so they are described when needed and not kept. */
  constructor(describe: () => Record<Name, Routine>) {
    this.describe = describe;
  }

  module(wasm: Wasm, isShared: boolean): object {
    return (this.modules[Number(isShared)] ??= new wasm.Module(encodeModule(this.describe(), isShared)));
  }

  scripts(): [string, Script][] {
    return (this.compiledScripts ??= Object.entries<Routine>(this.describe()).map(([name, routine]) => [
      name,
      compileToScript(routine),
    ]));
  }
}

const recent = new Memo<Program<string>>(16);

/** `key` must settle all that `describe` does. It outlives the call, so it must not hold on to an arena. */
export function programFor<Name extends string>(
  key: string,
  describe: () => Record<Name, Routine>,
): Program<Name> {
  return recent.obtain(key, () => new Program(describe)) as Program<Name>;
}
