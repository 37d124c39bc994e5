import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{web,host/cli,models,build,test}/**/*.test.{ts,tsx}'] },
});
