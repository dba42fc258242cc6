import { defineConfig } from 'vitest/config';
import { countCoverage } from './scripts/instrument.ts';

// The limits only catch a hang; speed is the benchmark's business.
const limits = { testTimeout: 300_000, hookTimeout: 300_000 };

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [countCoverage],
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/package/**', 'test/interactive/**', 'test/cluster/**'],
          setupFiles: ['test/support/setup.ts'],
          isolate: false,
          maxWorkers: '100%',
          ...limits,
        },
      },
      { test: { name: 'package', include: ['test/package/*.test.ts'], fileParallelism: false, ...limits } },
      { test: { name: 'interactive', include: ['test/interactive/*.test.ts'], ...limits } },
      { test: { name: 'cluster', include: ['test/cluster/*.test.ts'], ...limits } },
    ],
  },
});
