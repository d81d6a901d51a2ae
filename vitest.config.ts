import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('.', import.meta.url)) } },
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    globalSetup: ['tests/support/engine-setup.ts', 'tests/support/yahoo-setup.ts'],
    expect: { poll: { timeout: 30_000 } },
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/unit/**/*.test.ts'] } },
      { extends: true, test: { name: 'integration', include: ['tests/integration/**/*.test.ts'] } },
      // Runs the build, as real processes.
      { extends: true, test: { name: 'system', include: ['tests/system/**/*.test.ts'], testTimeout: 180_000 } },
      { extends: true, test: { name: 'samples', include: ['tests/samples/**/*.test.ts'] } },
      { extends: true, test: { name: 'package', include: ['tests/package/**/*.test.ts'] } },
    ],
  },
});
