import type { Clock } from '../../core/util/clock.ts';

export const nodeClock: Clock = {
  // The global `performance` would load a module of its own before the first frame.
  now: () => Number(process.hrtime.bigint()) / 1e6,
  after(ms, callback) {
    if (ms > 0) {
      const timer = setTimeout(callback, Math.ceil(ms));
      return () => clearTimeout(timer);
    }
    const immediate = setImmediate(callback);
    return () => clearImmediate(immediate);
  },
};
