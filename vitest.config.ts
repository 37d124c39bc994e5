import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{web,host/cli,models,build,test}/**/*.test.{ts,tsx}'],
    // Tests start .NET and Chromium, often on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
    // By default two cores get one worker, though most tests wait for another process.
    maxWorkers: 2,
  },
});
