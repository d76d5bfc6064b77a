import { expect, test } from 'vitest';
import { FakeClock } from '../../../test/support/clock.ts';
import { catalogPattern } from '../catalog/catalog.ts';
import { editorOf } from '../../../test/support/editor.ts';
import { localSession } from './session.ts';

const open = (clock: FakeClock, name: string) => localSession(editorOf(catalogPattern(name), { clock }));

test('calls are made in order, and a refusal rejects only its own', async () => {
  const session = open(new FakeClock(), 'glider');
  const [, refused, , state] = await Promise.allSettled([
    session.clear(),
    session.setRule('B9'),
    session.setRule('HighLife'),
    session.state(),
  ]);
  expect(refused).toMatchObject({ reason: { name: 'LifeError' } });
  expect(state).toMatchObject({ value: { population: 0n, rule: 'B36/S23' } });
});

test('sessions run side by side, and one that is disposed leaves nothing running', async () => {
  const clock = new FakeClock();
  clock.costPerReading = 1;
  const [first, second] = [open(clock, 'max'), open(clock, 'blinker')];
  await Promise.all([
    first.run.togglePlaying(),
    first.togglePauseWhenSettled(),
    first.ask('both'),
    second.run.togglePlaying(),
  ]);
  await clock.runAsync(150);
  first.dispose();
  await expect(first.run.step()).rejects.toThrow('closed');
  const { generation } = await second.state();
  await clock.runAsync(500);
  expect((await second.state()).generation).toBeGreaterThan(generation);
  second.dispose();
  expect(clock.isIdle).toBe(true);
});
