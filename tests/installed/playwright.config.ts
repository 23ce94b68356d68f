import { defineConfig } from '@playwright/test';

export default defineConfig({
  globalSetup: './support/build-packages.ts',
  outputDir: '../../test-results/installed',
  // A machine holds one installation.
  workers: 1,
  timeout: 15 * 60_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
