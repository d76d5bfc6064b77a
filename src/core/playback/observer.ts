import { type Summary, summaryOf } from '../engines/summary.ts';
import type { Pattern } from '../pattern/pattern.ts';
import type { Raster, Viewport } from '../render/raster.ts';
import type { Universe } from '../engines/universe.ts';
import type { Clock } from '../util/clock.ts';
import { RepeatWatcher } from './repeats.ts';

/**
 * Reads figures, pictures and cells from one run of a universe. Reading takes time in proportion to the pattern, so
 * nothing is read twice. After an edit or a step back, make a new observer.
 */
export class Observer {
  readonly universe: Universe;
  readonly watcher: RepeatWatcher;
  private figures: Summary | undefined;
  private raster: { readonly key: string; readonly value: Raster } | undefined;
  private pattern: Pattern | undefined;

  /** `pattern` is the universe as it stands, if that is at hand. */
  constructor(universe: Universe, clock: Pick<Clock, 'now'>, pattern?: Pattern) {
    this.pattern = pattern;
    this.universe = universe;
    this.watcher = new RepeatWatcher(universe, clock);
  }

  /** The figures of the present generation, which the watcher sees too. Call it once a frame. */
  look(): Summary {
    if (this.figures?.generation !== this.universe.generation) this.figures = summaryOf(this.universe);
    this.watcher.observe(this.figures);
    return this.figures;
  }

  snapshot(): Pattern {
    if (this.pattern?.generation !== this.universe.generation) this.pattern = this.universe.snapshot();
    return this.pattern;
  }

  view(viewport: Viewport): Raster {
    const { left, top, width, height, zoom } = viewport;
    const key = [this.universe.generation, left, top, width, height, zoom].join();
    if (this.raster?.key !== key) this.raster = { key, value: this.universe.view(viewport) };
    return this.raster.value;
  }
}
