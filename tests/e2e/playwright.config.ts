import { defineConfig } from '@playwright/test';
import { launchOptions } from '../support/chromium';

export default defineConfig({
  outputDir: '../../test-results',
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { locale: 'en-GB', launchOptions },
});
