// Test files in test/ share their process, so what one of them may have changed is put back after it.
import { afterAll, vi } from 'vitest';

afterAll(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  // The pane's modules hold state, such as its language. Packages stay loaded, which is where the time goes.
  vi.resetModules();
});
