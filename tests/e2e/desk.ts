import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { addHead, apiClient, scratchFolder, startServer } from '../support/processes';

export { expect };

export const PASSWORD = 'a long test password';

/** Tests share one desk, so each names its own strategies. */
export function unique(name: string) {
  return `${name} ${randomBytes(3).toString('hex')}`;
}

/** Fails on a serious or critical violation, in the light or the dark scheme. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).analyze();
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(serious.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html}`)).toEqual([]);
  }
}

type Api = ReturnType<typeof apiClient>;
type Person = { page: Page; id: string; name: string; email: string };

export const test = base.extend<
  { api: Api; signIn: (role?: 'head' | 'trader' | 'viewer', options?: object) => Promise<Person> },
  { server: { url: string; token: string } }
>({
  // E2E_URL and E2E_TOKEN point the tests at a scratch desk that is already running, such as `npm run dev`.
  server: [
    async ({}, use) => {
      if (process.env.E2E_URL) return use({ url: process.env.E2E_URL, token: process.env.E2E_TOKEN! });
      const folder = scratchFolder();
      const databaseUrl = `file:${join(folder, 'desk.db')}`;
      const token = await addHead(databaseUrl);
      const server = await startServer(databaseUrl);
      await use({ url: server.url, token });
      await server.stop();
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  /** The API, as a desk head. */
  api: ({ server }, use) => use(apiClient(server.url, server.token)),
  /** A new person, signed in to a browser of their own. An uncaught error on their page fails the test. */
  signIn: async ({ browser, api, server }, use) => {
    const pages: Page[] = [];
    const errors: string[] = [];
    await use(async (role = 'head', options = {}) => {
      const name = unique(role);
      const { user, link } = await api('POST', '/users', {
        role,
        name,
        email: `${name.replace(' ', '-')}@example.com`,
      });
      const page = await (await browser.newContext({ baseURL: server.url, ...options })).newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      pages.push(page);
      const data = { token: link.path.split('=')[1], password: PASSWORD };
      await expect(await page.request.post('/api/v1/session/welcome', { data })).toBeOK();
      return { page, ...user };
    });
    for (const page of pages) await page.context().close();
    expect(errors).toEqual([]);
  },
});
