import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Page, Route } from '@playwright/test';
import { apiClient, edgebook, scratchFolder, startServer } from '../support/processes';
import { expect, expectAccessible, open, PASSWORD } from './desk';
import { openDialog, test } from './log-form';

const TRADES = '**/api/v1/trades';
const HOUR_MS = 3_600_000;

/** The server stores the trade, and the browser never hears. */
function loseNextAnswer(page: Page) {
  return page.route(TRADES, (route) => route.fetch().then(() => route.abort()), { times: 1 });
}

/** The trades never reach the server. */
function dropNext(page: Page, times = 1) {
  return page.route(TRADES, (route) => route.abort(), { times });
}

/** The next trade goes nowhere until the test says. */
async function holdNext(page: Page) {
  let hold: (route: Route) => void;
  const held = new Promise<Route>((resolve) => (hold = resolve));
  await page.route(TRADES, (route) => hold(route), { times: 1 });
  return { held };
}

async function signInAs(page: Page, email: string) {
  await expect(await page.request.post('/api/v1/session', { data: { email, password: PASSWORD } })).toBeOK();
}

const bannerOf = (page: Page) => page.getByRole('region', { name: 'Outbox' });
const waitingIn = (page: Page) => page.getByRole('list', { name: 'Waiting trades' }).getByRole('listitem');
const resultsOf = (trades: Record<string, unknown>[]) => trades.map(({ pnl, outcome }) => pnl ?? outcome);

test('trades typed while the server is stopped are offered again, and keep their times', async ({ page }) => {
  const folder = scratchFolder();
  const databaseUrl = `file:${join(folder, 'desk.db')}`;
  const link = (await edgebook(databaseUrl, ['user', 'add', 'head@example.com', '--role', 'head'])).stdout.trim();
  const token = (await edgebook(databaseUrl, ['token', 'create', 'head@example.com'])).stdout.trim();
  let server = await startServer(databaseUrl);
  try {
    const api = apiClient(server.url, token);
    const { id } = await api('POST', '/strategies', { name: 'Gap fade' });
    const data = { token: link.split('=')[1], password: PASSWORD };
    await expect(await page.request.post(`${server.url}/api/v1/session/welcome`, { data })).toBeOK();
    await open(page, `${server.url}/strategies/${id}`);
    await page.keyboard.press('l');
    await expect(page.getByRole('combobox', { name: 'Strategy' })).toHaveValue('Gap fade');

    await server.stop();
    await page.keyboard.type('101\n-102\n103\n');
    await page.keyboard.press('Escape');
    await expect(bannerOf(page)).toContainText('3 trades not confirmed');
    server = await startServer(databaseUrl, { args: ['--port', new URL(server.url).port] });
    await api('POST', '/trades', { strategy: 'Gap fade', pnl: '104' });
    await page.reload();
    await expect(bannerOf(page)).toContainText('3 trades not confirmed');
    await expectAccessible(page);

    await bannerOf(page).getByRole('button', { name: 'Send again' }).click();
    await expect(page.getByRole('dialog')).toContainText('2 trades confirmed before this one');
    const { trades } = await api('GET', `/strategies/${id}/trades?order=oldest`);
    expect(resultsOf(trades)).toEqual(['101', '-102', '103', '104']);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('main')).toBeFocused();
    await expect(bannerOf(page)).toBeHidden();
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
});

test('a trade whose answer was lost counts once, and swallows no like trade', async ({ signIn, strategy }) => {
  const { page } = await signIn();
  await openDialog(page, strategy.name);
  await loseNextAnswer(page);
  await page.keyboard.type('win\n');
  await expect(waitingIn(page)).toContainText('Not confirmed: a win with no amount');

  const { dialog, pnl } = await openDialog(page, strategy.name);
  await page.keyboard.type('loss\nwin\nloss\n');
  await expect(dialog).toContainText('→ 2-2-0');
  await dialog.getByRole('button', { name: 'Send again' }).dblclick();
  await expect(dialog).toContainText('3 trades confirmed before this one');
  await expect(waitingIn(page)).toHaveCount(0);
  await expect(pnl).toBeFocused();
  expect(resultsOf(await strategy.trades())).toEqual(['win', 'loss', 'win', 'loss']);
});

test('a failure disturbs neither the trades typed ahead nor the one being typed', async ({ signIn, strategy }) => {
  const { page } = await signIn();
  const { dialog, pnl } = await openDialog(page, strategy.name);
  const { held } = await holdNext(page);
  await page.keyboard.type('10\n-20\n10\n30\n4');
  await expect(dialog).toContainText(/Sending a profit of 10.00 USD.*then a loss of 20.00 USD/);
  await (
    await held
  ).fulfill({ status: 503, json: { error: { code: 'unavailable', message: 'The database is busy.' } } });
  await expect(dialog).toContainText('→ 2-1-0');
  await expect(waitingIn(page)).toHaveText(/Not confirmed: a profit of 10.00 USD.*The database is busy/);
  await expectAccessible(page);

  await dialog.getByRole('button', { name: 'Send again' }).click();
  await expect(dialog).toContainText('→ 3-1-0');
  await expect(pnl).toHaveValue('4');
  expect(resultsOf(await strategy.trades())).toEqual(['10', '-20', '10', '30']);
});

for (const viewport of [
  { width: 1280, height: 800 },
  { width: 390, height: 664 },
]) {
  test(`at ${viewport.width} px with More details open, answers are in sight and nothing is inherited`, async ({
    signIn,
    strategy,
  }) => {
    const { page } = await signIn('head', { viewport });
    const { dialog, pnl } = await openDialog(page, strategy.name);
    await dialog.getByText('More details').click();
    await dialog.getByLabel('Symbol').fill('ES');
    await dialog.getByLabel('Position ID').fill('P-1');
    await dropNext(page);
    await pnl.fill('-75');
    await pnl.press('Enter');
    await expect(waitingIn(page)).toBeInViewport({ ratio: 1 });
    await expect(pnl).toHaveAccessibleDescription('1 trade not confirmed.');

    await page.keyboard.type('20\n');
    await expect(dialog.getByText('Logged a profit of 20.00 USD')).toBeInViewport({ ratio: 1 });
    await expect(dialog.getByText('Not confirmed: a loss')).toBeInViewport({ ratio: 1 });
    await dialog.getByLabel('Position ID').focus();
    await page.keyboard.press('Tab');
    const isFocusUncovered = () => {
      const { x, y, height } = document.activeElement!.getBoundingClientRect();
      return document.elementFromPoint(x + 10, y + height / 2) === document.activeElement;
    };
    await expect.poll(() => page.evaluate(isFocusUncovered)).toBe(true);
    await dialog.getByRole('button', { name: 'Close' }).click();
    await expect(bannerOf(page)).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);

    await bannerOf(page).getByRole('button', { name: 'Send again' }).click();
    await expect(dialog).toContainText('Logged a loss of 75.00 USD');
    expect(await strategy.trades()).toMatchObject([
      { pnl: '-75', symbol: 'ES', positionId: 'P-1' },
      { pnl: '20', symbol: null, positionId: null },
    ]);
  });
}

test('while the server hangs the form closes, and a reload loses nothing', async ({ signIn, strategy }) => {
  const { page } = await signIn();
  const { dialog } = await openDialog(page, strategy.name);
  await holdNext(page);
  await page.keyboard.type('1\n2\n');
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await expect(bannerOf(page)).toContainText('Sending 2 trades');
  await bannerOf(page).getByRole('button', { name: 'Show' }).click();
  await dialog.getByRole('button', { name: 'Close' }).click();
  await expect(dialog).toBeHidden();

  await page.reload();
  await bannerOf(page).getByRole('button', { name: 'Show' }).click();
  await dialog.getByRole('button', { name: 'Send all 2' }).click();
  await expect(dialog).toContainText('→ 2-0-0');
  expect(resultsOf(await strategy.trades())).toEqual(['1', '2']);
});

test('a trade outlasts an ended sign-in, and waits unseen while someone else signs in', async ({
  signIn,
  strategy,
}) => {
  const { page, email } = await signIn();
  const other = await signIn();
  await openDialog(page, strategy.name);
  // The sign-in ends as the trade leaves, so that nothing else finds out first.
  const { held } = await holdNext(page);
  await page.keyboard.type('-55\n');
  await page.context().clearCookies();
  const route = await held;
  await route.fulfill({ response: await route.fetch({ headers: { ...route.request().headers(), cookie: '' } }) });
  await expect(page).toHaveURL(/sign-in/);

  await signInAs(page, other.email);
  const { dialog } = await openDialog(page, strategy.name);
  await page.keyboard.type('7\n');
  await expect(dialog).toContainText('Logged a profit of 7.00 USD');
  await expect(page.locator('body')).not.toContainText(/not confirmed|55\.00/i);
  expect(resultsOf(await strategy.trades())).toEqual(['7']);

  await signInAs(page, email);
  await open(page, '/review');
  await bannerOf(page).getByRole('button', { name: 'Show' }).click();
  await expect(waitingIn(page)).toContainText('You were no longer signed in');
  await dialog.getByRole('button', { name: 'Send again' }).click();
  await expect(dialog).toContainText('Logged a loss of 55.00 USD');
  expect(resultsOf(await strategy.trades())).toEqual(['-55', '7']);
});

test('a trade typed after someone else has signed in beside the tab waits for its own person', async ({
  signIn,
  strategy,
}) => {
  const { page, email } = await signIn();
  const other = await signIn();
  const { dialog } = await openDialog(page, strategy.name);
  await signInAs(page, other.email);
  await page.keyboard.type('-66\n');
  await expect(page).toHaveURL(/sign-in/);
  expect(await strategy.trades()).toEqual([]);

  await signInAs(page, email);
  await open(page, '/review');
  await bannerOf(page).getByRole('button', { name: 'Send again' }).click();
  await expect(dialog).toContainText('Logged a loss of 66.00 USD');
  expect(resultsOf(await strategy.trades())).toEqual(['-66']);
});

test('two tabs show one outbox, and a trade sent from both counts once', async ({ signIn, strategy }) => {
  const { page } = await signIn();
  const second = await page.context().newPage();
  await open(second, '/review');
  const { dialog } = await openDialog(page, strategy.name);
  await dropNext(page, 2);
  await page.keyboard.type('5\n6\n');
  await expect(waitingIn(page)).toHaveCount(2);
  await expect(bannerOf(second)).toContainText('2 trades not confirmed');

  const { held } = await holdNext(page);
  await dialog.getByRole('button', { name: 'Send all 2' }).click();
  await bannerOf(second).getByRole('button', { name: 'Send again' }).click();
  await expect(second.getByRole('dialog')).toContainText('→ 2-0-0');
  await (await held).continue();
  await expect(dialog).toContainText('Logged a profit of 5.00 USD');
  await expect(dialog).not.toContainText(/Sending|not confirmed/i);
  expect(resultsOf(await strategy.trades())).toEqual(['5', '6']);
});

test('discarding asks first, and is for good', async ({ signIn, strategy }) => {
  const { page } = await signIn();
  const { dialog, pnl } = await openDialog(page, strategy.name);
  await dropNext(page, 2);
  await page.keyboard.type('8\n9\n');
  const eight = waitingIn(page).filter({ hasText: '8.00 USD' });
  await expect(waitingIn(page)).toHaveCount(2);
  await eight.getByRole('button', { name: 'Discard' }).dblclick();
  await eight.getByRole('button', { name: 'Keep' }).click();
  await eight.getByRole('button', { name: 'Discard' }).click();
  await eight.getByRole('button', { name: 'Yes, discard' }).click();
  await expect(pnl).toBeFocused();

  await page.reload();
  await expect(bannerOf(page)).toContainText('1 trade not confirmed');
  await bannerOf(page).getByRole('button', { name: 'Send again' }).click();
  await expect(dialog).toContainText('Logged a profit of 9.00 USD');
  expect(resultsOf(await strategy.trades())).toEqual(['9']);
});

test('a refused trade waits to be edited, and then shows the field at fault', async ({ signIn, strategy }) => {
  const { page } = await signIn();
  const { dialog, pnl } = await openDialog(page, strategy.name);
  await pnl.fill('30');
  await dialog.getByText('More details').click();
  await dialog.getByLabel('Close time').fill('2099-01-01T09:00');
  await dialog.getByLabel('Symbol').fill('ES');
  await pnl.press('Enter');
  await expect(waitingIn(page)).toHaveText(/Not logged: a profit of 30.00 USD.*Close time: .* is in the future/);

  await openDialog(page, strategy.name);
  await page.keyboard.type('4');
  await dialog.getByRole('button', { name: 'Edit' }).click();
  await expect(pnl).toHaveAccessibleDescription('Log or clear this trade first');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('Logged a profit of 4.00 USD');
  await dialog.getByRole('button', { name: 'Edit' }).click();
  await dialog.getByLabel('Stage').selectOption('paper');
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect(pnl).toHaveValue('');
  await expect(dialog.getByRole('button', { name: 'Log trade' })).toBeVisible();
  await dialog.getByRole('button', { name: 'Edit' }).click();
  await expect(pnl).toHaveValue('30');
  await expect(dialog.getByLabel('Close time')).toHaveAccessibleDescription(/is in the future/);
  await expectAccessible(page);

  await dialog.getByLabel('Close time').fill('2025-03-03T14:30');
  await pnl.press('Enter');
  await expect(dialog).toContainText('Logged a profit of 30.00 USD');
  await expect(dialog).not.toContainText(/not logged/i);
  expect(await strategy.trades()).toMatchObject([
    { pnl: '30', symbol: 'ES' },
    { pnl: '4', symbol: null },
  ]);
});

for (const hours of [-30, 30]) {
  test(`a device whose clock is out by ${hours} hours logs at the server's time`, async ({ signIn, strategy }) => {
    const { page } = await signIn();
    await page.clock.setSystemTime(Date.now() + hours * HOUR_MS);
    const { dialog } = await openDialog(page, strategy.name);
    await page.keyboard.type('12\n');
    await expect(dialog).toContainText('Logged');
    const [{ closedAt }] = await strategy.trades();
    expect(Math.abs(Date.parse(String(closedAt)) - Date.now())).toBeLessThan(HOUR_MS);
  });
}

test('with its storage full, a browser still logs, and says that it cannot keep a trade', async ({
  signIn,
  strategy,
}) => {
  const { page } = await signIn();
  const { dialog } = await openDialog(page, strategy.name);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await dropNext(page);
  await page.keyboard.type('3\n');
  await expect(dialog).toContainText('Keep this page open');
  await dialog.getByRole('button', { name: 'Send again' }).click();
  await expect(dialog).toContainText('Logged a profit of 3.00 USD');
  await expect(dialog).not.toContainText('Keep this page open');
  expect(resultsOf(await strategy.trades())).toEqual(['3']);
});
