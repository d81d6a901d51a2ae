import { execSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

const chromium =
  process.env.CHROMIUM ?? execSync('command -v chromium || command -v chromium-browser || true').toString().trim();

export default defineConfig({
  outputDir: '../../test-results',
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { locale: 'en-GB', launchOptions: { executablePath: chromium || undefined } },
});
