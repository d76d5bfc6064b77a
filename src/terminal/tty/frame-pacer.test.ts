import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { FakeClock } from '../../../test/support/clock.ts';
import { FramePacer } from './frame-pacer.ts';

test('costly frames are dropped, the last is always drawn, and keys do not wait', async () => {
  const clock = new FakeClock();
  const drawnAt: number[] = [];
  const pacer = new FramePacer(clock, () => {
    drawnAt.push(clock.time);
    clock.time += 30;
  });
  for (let count = 0; count < 5; count++) {
    pacer.request();
    await setImmediate();
  }
  await clock.runAsync(100);
  expect(drawnAt).toEqual([0, 90]);

  pacer.request();
  pacer.requestUrgently();
  pacer.requestUrgently();
  await clock.runAsync(1000);
  expect(drawnAt).toEqual([0, 90, 130]);
});
