import { defineConfig } from '@playwright/test';

export default defineConfig({
  globalSetup: '../e2e/support/seeded-practice.ts',
  outputDir: '../../test-results/guide',
  timeout: 10 * 60_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
});
