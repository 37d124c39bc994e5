import { defaultExclude, defineConfig } from 'vitest/config';
import { hnswlibWithoutEval } from './build/hnswlib-without-eval.ts';
import { OPTIMISE_LATE } from './build/quick-dotnet.js';
import { TestOrder } from './build/test-order.ts';

const BUNDLE_TESTS = 'test/bundle/*.test.ts';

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
          // A new process for each file would spend a second on loading Playwright and the like again.
          isolate: false,
          setupFiles: ['test/support/between-files.ts'],
          globalSetup: ['test/support/warm-compilers.ts'],
        },
      },
      {
        extends: true,
        test: { name: 'unit', include: ['{web,host/cli,index-build,models,build}/**/*.test.{ts,tsx}'] },
      },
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
