import type { Clock } from '../../core/util/clock.ts';

/** Browsers advance a chain of zero timeouts to 4 ms each, so an immediate call goes by message instead. */
export const browserClock: Clock = {
  now: () => performance.now(),
  after(ms, callback) {
    if (ms > 0) {
      const timer = setTimeout(callback, ms);
      return () => clearTimeout(timer);
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      callback();
    };
    port2.postMessage(null);
    return () => port1.close();
  },
};
