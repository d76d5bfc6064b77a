import { availableParallelism } from 'node:os';
import { defaultExclude, defineConfig } from 'vitest/config';

const BESIDE_SOURCES = 'src/**/*.test.ts';
/** `npm run test:unit` leaves these out: `far` needs bgolly, and the others take as long as all the rest. */
const NOT_UNIT = 'src/**/{far,conformance,bounded,identify}.test.ts';
/** These replace whole modules. */
const MOCKING = ['test/cli/windows.test.ts'];
/** Other browsers and Wine, and the longest runs of the whole product. Only `npm run test:platforms` runs them. */
const PLATFORMS = [
  'test/platforms/*.test.ts',
  'test/package/install.test.ts',
  'test/golly/collection.test.ts',
  'test/docs/examples.test.ts',
];

export default defineConfig({
  test: {
    projects: [
      // Files share a process, which saves loading and optimising the core for each. So a test undoes what it stubs.
      {
        extends: true,
        test: {
          name: 'unit',
          include: [BESIDE_SOURCES],
          exclude: [...defaultExclude, NOT_UNIT],
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['test/**/*.test.ts', NOT_UNIT],
          exclude: [...defaultExclude, ...MOCKING, ...PLATFORMS],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'alone', include: MOCKING } },
      { extends: true, test: { name: 'platforms', include: PLATFORMS } },
    ],
    setupFiles: ['test/support/setup.ts'],
    // Much of the suite waits on a browser or a terminal, so no core is kept spare.
    maxWorkers: availableParallelism(),
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
