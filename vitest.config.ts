import { defaultExclude, defineConfig } from 'vitest/config';
import { hnswlibWithoutEval } from './build/hnswlib-without-eval.ts';
import { OPTIMISE_LATE } from './build/quick-dotnet.js';
import { TestOrder } from './build/test-order.ts';

const BUNDLE_TESTS = 'test/bundle/*.test.ts';
/** These replace a module or a global for good, so each has a process of its own. */
const ISOLATED_TESTS = ['web/src/api/shelf.test.ts', 'web/src/store/vector-store.test.ts'];

// A new process for each file would spend a second on loading Playwright and the like again.
const SHARING_A_PROCESS = { isolate: false, setupFiles: ['test/support/between-files.ts'] };

export default defineConfig({
  plugins: [hnswlibWithoutEval()],
  test: {
    server: { deps: { inline: ['hnswlib-wasm'] } },
    projects: [
      {
        extends: true,
        test: {
          name: 'lintel',
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: [...defaultExclude, BUNDLE_TESTS],
          ...SHARING_A_PROCESS,
          globalSetup: ['test/support/warm-compilers.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{web,host/cli,index-build,models,build}/**/*.test.{ts,tsx}'],
          exclude: [...defaultExclude, ...ISOLATED_TESTS],
          ...SHARING_A_PROCESS,
        },
      },
      { extends: true, test: { name: 'isolated', include: ISOLATED_TESTS } },
      // Last, so that the bundle takes the add-ins that other tests have built, and never builds them alongside.
      { extends: true, test: { name: 'bundle', include: [BUNDLE_TESTS], sequence: { groupOrder: 1 } } },
    ],
    sequence: { sequencer: TestOrder },
    // For the hosts and compilers that the tests start. The benchmark measures without it.
    env: OPTIMISE_LATE,
    // Tests start .NET and Chromium, often on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
    // By default two cores get one worker, though most tests wait for another process.
    maxWorkers: 2,
  },
});
