import { test as base, type Page } from '@playwright/test';
import { startCluster } from '../support/cluster';
import { startNginx } from '../support/nginx';
import { addHead, apiClient, edgebook, startServer } from '../support/processes';
import { runSql } from '../support/sql';
import { expect, open, PASSWORD, unique } from './desk';

/** As the manual sets a team up: PostgreSQL, and nginx with TLS. A second instance stands beside the proxied one. */
async function deploy(cleanUps: (() => unknown)[]) {
  const cluster = await startCluster();
  cleanUps.push(cluster.remove);
  const databaseUrl = `${cluster.url}/desk`;
  const token = await addHead(databaseUrl);
  const [proxied, other] = await Promise.all([startServer(databaseUrl), startServer(databaseUrl)]);
  cleanUps.push(proxied.stop, other.stop);
  const nginx = await startNginx(proxied.url);
  cleanUps.push(nginx.remove);
  return { url: nginx.url, databaseUrl, otherInstance: apiClient(other.url, token) };
}
type Deployment = Awaited<ReturnType<typeof deploy>>;

const test = base.extend<object, { deployment: Deployment }>({
  deployment: [
    async ({}, use) => {
      const cleanUps: (() => unknown)[] = [];
      try {
        await use(await deploy(cleanUps));
      } finally {
        for (const cleanUp of cleanUps.reverse()) await cleanUp();
      }
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: ({ deployment }, use) => use(deployment.url),
  ignoreHTTPSErrors: true,
});

/** Follows the link that the command line prints, which leaves the person signed in. */
async function join(page: Page, { url, databaseUrl }: Deployment, role: string) {
  const name = unique(role);
  const email = `${name.replace(' ', '-')}@example.com`;
  const added = await edgebook(databaseUrl, ['user', 'add', email, '--role', role], { EDGEBOOK_URL: url });
  await page.goto(added.stdout.trim(), { waitUntil: 'networkidle' });
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Up to date')).toBeAttached();
  return { name, email };
}

test('behind nginx, a person signs out and in, stays on its address, and has a Secure cookie', async ({
  page,
  deployment,
}) => {
  const { name, email } = await join(page, deployment, 'viewer');
  await page.getByRole('button', { name: `Account menu: ${name}` }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(page).toHaveURL(/\/sign-in/);

  await page.goto('/settings/account', { waitUntil: 'networkidle' });
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${deployment.url}/settings/account`);
  await expect(page.getByRole('main')).toContainText(email);
  const sessions = (await page.context().cookies()).filter((cookie) => cookie.name.endsWith('session_token'));
  expect(sessions).toMatchObject([{ secure: true, httpOnly: true }]);
});

test("behind nginx, a typed trade is stored, and an open board shows it and another instance's", async ({
  page,
  browser,
  deployment,
}) => {
  const { name } = await deployment.otherInstance('POST', '/strategies', { name: unique('Carry') });
  const board = await browser.newPage();
  await join(board, deployment, 'viewer');
  await open(board, `/?search=${name}`);
  const row = board.getByRole('row').filter({ hasText: name });

  await join(page, deployment, 'head');
  await page.getByRole('button', { name: 'Log a trade' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('combobox', { name: 'Strategy' }).fill(name);
  await dialog.getByRole('option', { name }).click();
  await dialog.getByLabel('Net P&L').fill('-120.50');
  await page.keyboard.press('Enter');
  await expect(row).toContainText('0-1-0');

  await deployment.otherInstance('POST', '/trades', { strategy: name, pnl: '200' });
  await expect(row).toContainText('1-1-0');
  await expect(row).toContainText('+79.50 USD');
  expect(await runSql(deployment.databaseUrl, 'SELECT 1 FROM "Entry"')).toHaveLength(2);
  await board.close();
});
