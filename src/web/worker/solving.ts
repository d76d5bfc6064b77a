import type { SolverJob } from '../../core/editor/document/solving.ts';
import type { Shading } from '../../core/solve/still/shading.ts';
import { inBackground } from '../../core/util/background.ts';
import { LifeError } from '../../core/util/errors.ts';
import { fetched } from '../util/lazy.ts';
import type { Tabs } from './tabs.ts';

/** The worker's side of still lifes and parents. Each request cancels the one before it. */
export class Solving {
  private readonly tabs: Tabs;
  private working = new AbortController();

  constructor(tabs: Tabs) {
    this.tabs = tabs;
  }

  solve(job: SolverJob, onStage: (stage: string) => void): Promise<string> {
    return this.tabs.shown.editor.solve(job, { signal: this.restart(), onProgress: onStage });
  }

  /** The live cells, under the shown document's rule. Each is its index in the shading. */
  async drawStill(shading: Shading, onProgress: (share: number) => void): Promise<Int32Array> {
    const [signal, { document }] = [this.restart(), this.tabs.shown.editor];
    const { drawStill } = await fetched(import('../../core/solve/still/draw.ts'));
    const cells = await inBackground(drawStill(shading, document), { signal, onProgress });
    return Int32Array.from(cells, ({ x, y }) => Number(y) * shading.width + Number(x));
  }

  cancel(): void {
    this.working.abort(new LifeError('cancelled'));
  }

  private restart(): AbortSignal {
    this.cancel();
    this.working = new AbortController();
    return this.working.signal;
  }
}
