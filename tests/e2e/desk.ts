import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { apiClient, edgebook, scratchFolder, startServer } from '../support/processes';

export { expect };

export const PASSWORD = 'a long test password';

/** Tests share one desk, so each names its own strategies. */
export function unique(name: string) {
  return `${name} ${randomBytes(3).toString('hex')}`;
}

/** Waits for the live connection, by when the page's scripts are running. */
export async function open(page: Page, path: string) {
  await page.goto(path);
  await expect(page.getByText('Up to date')).toBeAttached();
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

/** Signs the head in, since only a browser can add people, and gives them a token for everything else. */
async function asHead(url: string, route: string, body: object) {
  const response = await fetch(`${url}/api/v1${route}`, { method: 'POST', body: JSON.stringify(body) });
  const cookies = response.headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
  const head = apiClient(url, { cookie: cookies.join('; ') });
  return { url, head, token: (await head('POST', '/tokens', { name: 'Browser tests' })).token };
}

type Api = ReturnType<typeof apiClient>;
type Person = { page: Page; id: string; name: string; email: string };

export const test = base.extend<
  { api: Api; signIn: (role?: 'head' | 'trader' | 'viewer', options?: object) => Promise<Person> },
  { server: { url: string; head: Api; token: string } }
>({
  // E2E_URL and E2E_PASSWORD point the tests at a scratch desk that is already running, such as `npm run dev`.
  server: [
    async ({}, use) => {
      const { E2E_URL, E2E_PASSWORD } = process.env;
      const email = 'head@example.com';
      if (E2E_URL) return use(await asHead(E2E_URL, '/session', { email, password: E2E_PASSWORD }));
      const folder = scratchFolder();
      const databaseUrl = `file:${join(folder, 'desk.db')}`;
      const link = (await edgebook(databaseUrl, ['user', 'add', email, '--role', 'head'])).stdout.trim();
      const server = await startServer(databaseUrl);
      await use(await asHead(server.url, '/session/welcome', { token: link.split('=')[1], password: PASSWORD }));
      await server.stop();
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  /** The API, as a desk head. */
  api: ({ server }, use) => use(apiClient(server.url, server.token)),
  /** A new person, signed in to a browser of their own. An uncaught error on their page fails the test. */
  signIn: async ({ browser, server }, use) => {
    const pages: Page[] = [];
    const errors: string[] = [];
    await use(async (role = 'head', options = {}) => {
      const name = unique(role);
      const { user, link } = await server.head('POST', '/users', {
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
