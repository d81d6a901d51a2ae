import { execSync } from 'node:child_process';

const onPath = execSync('command -v chromium || command -v chromium-browser || true').toString().trim();

/** With none on the path, Playwright uses its own. */
export const launchOptions = { executablePath: process.env.CHROMIUM ?? (onPath || undefined) };
