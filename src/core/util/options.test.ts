import { expect, onTestFinished, test, vi } from 'vitest';
import {
  catalogPattern,
  census,
  createPattern,
  identify,
  readPattern,
  search,
  Universe,
  writePattern,
} from '../../index.ts';

const glider = catalogPattern('glider');

function warningsOf(action: () => unknown): unknown[] {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  action();
  return warn.mock.calls.flat();
}

test.each<[string, (options: object) => unknown]>([
  ['search', (options) => search({ seed: 'a', soups: 2, ...options })],
  ['identify', (options) => identify(glider, options)],
  ['census', (options) => census(glider, options)],
  ['readPattern', (options) => readPattern('3o!', options).cells.box],
  ['writePattern', (options) => writePattern(glider, 'rle', options)],
  ['createPattern', (options) => createPattern(options)],
  ['Universe', (options) => new Universe(glider, options).population],
  ['advance', (options) => new Universe(glider).advance(1, options)],
])('%s warns once of an option that it lacks, and goes on without it', (name, call) => {
  const warnings = warningsOf(() => {
    for (const flavour of [undefined, 'mint', 'mint']) expect(call({ flavour })).toEqual(call({}));
  });
  expect(warnings).toEqual([`zivot: warning: ${name} has no option "flavour", so it is ignored`]);
});

test('a misspelt option is matched', () => {
  expect(warningsOf(() => new Universe(glider, { memory: 5, thread: 1 } as object))).toEqual([
    expect.stringMatching(/did you mean memoryMiB\?$/),
    expect.stringMatching(/did you mean threads\?$/),
  ]);
});

test('what the library itself passes on is no cause for a warning', () => {
  const use = () =>
    identify(createPattern({ ...readPattern('b2o$2o$bo!') }), { generations: 2000, threads: 1 });
  expect(warningsOf(use)).toEqual([]);
});
