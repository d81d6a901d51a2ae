import type { Page, Route } from '@playwright/test';
import { expect, expectAccessible, open, test as base, unique } from './desk';

type Stored = Record<string, unknown>;

const test = base.extend<{ strategy: { id: number; name: string; trades: (stage?: string) => Promise<Stored[]> } }>({
  strategy: async ({ api }, provide) => {
    const { id, name } = await api('POST', '/strategies', { name: unique('Breakout'), currency: 'USD' });
    const trades = async (stage = 'live') =>
      (await api('GET', `/strategies/${id}/trades?order=oldest&stage=${stage}`)).trades;
    await provide({ id, name, trades });
  },
});

async function openDialog(page: Page, name: string) {
  await open(page, `/?search=${name}`);
  await page.getByRole('button', { name: 'Log a trade' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('combobox', { name: 'Strategy' }).fill(name);
  await dialog.getByRole('option', { name }).click();
  return { dialog, pnl: dialog.getByLabel('Net P&L') };
}

/** The server stores the trade, and the browser never hears. */
function loseNextAnswer(page: Page) {
  return page.route('**/api/v1/trades', (route) => route.fetch().then(() => route.abort()), { times: 1 });
}

test('typed amounts are read back, then stored as read', async ({ signIn, strategy }) => {
  const { page } = await signIn();
  const { dialog, pnl } = await openDialog(page, strategy.name);
  for (const [typed, reading] of [
    ['(120)', 'a loss of 120.00 USD'],
    ['1,234.50', 'a profit of 1,234.50 USD'],
    ['-$5', 'a loss of 5.00 USD'],
    ['w', 'a win with no amount'],
  ]) {
    await page.keyboard.type(typed);
    await expect(pnl).toHaveAccessibleDescription(`Reads as ${reading}`);
    await page.keyboard.press('Enter');
    await expect(dialog).toContainText(`Logged ${reading} for ${strategy.name}`);
  }
  expect((await strategy.trades()).map(({ pnl, outcome }) => pnl ?? outcome)).toEqual(['-120', '1234.5', '-5', 'win']);
  await expectAccessible(page);
});

test('the receipt shows P(edge) before and after, and undo takes the trade back', async ({ signIn, strategy }) => {
  const { page } = await signIn();
  const { dialog, pnl } = await openDialog(page, strategy.name);
  await page.keyboard.type('win\n');
  // One win on a flat prior gives the density 2p, which has 3/4 of its mass above a half.
  await expect(dialog).toContainText('50.0% → 75.0%');
  await dialog.getByRole('button', { name: 'Undo' }).click();
  await expect(dialog).toContainText('Undone');
  await expect(pnl).toBeFocused();
  expect(await strategy.trades()).toEqual([]);
});

test('a double click stores one trade, and the same trade typed again stores another', async ({ signIn, strategy }) => {
  const { page } = await signIn();
  const { dialog, pnl } = await openDialog(page, strategy.name);
  for (const count of [1, 2]) {
    await pnl.fill('40');
    await dialog.getByRole('button', { name: 'Log trade' }).dblclick();
    await expect(dialog).toContainText(`→ ${count}-0-0`);
    expect(await strategy.trades()).toHaveLength(count);
  }
});

test('trades typed ahead of a slow answer are sent in order, and a failure among them stays on show', async ({
  signIn,
  strategy,
}) => {
  const { page } = await signIn();
  const { dialog, pnl } = await openDialog(page, strategy.name);
  const held = new Promise<Route>((resolve) => void page.route('**/api/v1/trades', resolve, { times: 1 }));
  // The second 10 is another trade, and must not pass for a second try at the first.
  await page.keyboard.type('10\n-20\n10\n30\n4');
  await expect(dialog).toContainText(/Sending a profit of 10.00 USD.*then a loss of 20.00 USD/);
  await (await held).abort();
  await expect(dialog).toContainText('→ 2-1-0');
  await expect(dialog).toContainText('Not confirmed: a profit of 10.00 USD');
  await expect(pnl).toHaveValue('4');

  await pnl.fill('10');
  await pnl.press('Enter');
  await expect(dialog).toContainText('→ 3-1-0');
  await expect(dialog).not.toContainText('Not confirmed');
  expect((await strategy.trades()).map(({ pnl }) => pnl)).toEqual(['-20', '10', '30', '10']);
});

test('sending again after a lost answer stores one trade', async ({ signIn, strategy }) => {
  const { page } = await signIn();
  const { dialog, pnl } = await openDialog(page, strategy.name);
  await loseNextAnswer(page);
  await page.keyboard.type('-75\n');
  await expect(dialog).toContainText('Not confirmed: a loss of 75.00 USD');
  await expect(pnl).toHaveValue('-75');
  expect(await strategy.trades()).toHaveLength(1);

  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('Logged a loss of 75.00 USD');
  expect(await strategy.trades()).toHaveLength(1);
});

test('amounts typed after failures stand alone, and each failed trade can be sent again', async ({
  signIn,
  strategy,
}) => {
  const { page } = await signIn();
  const { dialog, pnl } = await openDialog(page, strategy.name);
  await loseNextAnswer(page);
  await page.keyboard.type('-120\n');
  await expect(pnl).toHaveValue('-120');
  await page.route('**/api/v1/trades', (route) => route.abort(), { times: 1 });
  await page.keyboard.type('85\n');
  await expect(dialog).toContainText('Not confirmed: a profit of 85.00 USD');
  await expect(pnl).toHaveValue('85');
  await expectAccessible(page);

  const sendAgain = dialog.getByRole('button', { name: 'Send again' });
  await sendAgain.first().dblclick();
  await expect(dialog).toContainText('Logged a loss of 120.00 USD');
  await sendAgain.click();
  await expect(dialog).toContainText('Logged a profit of 85.00 USD');
  await expect(pnl).toHaveValue('');
  await expect(dialog).not.toContainText('Not confirmed');
  expect((await strategy.trades()).map(({ pnl }) => pnl)).toEqual(['-120', '85']);
});

test('a 503 leaves the form as typed, and sending again stores the trade', async ({ signIn, strategy }) => {
  const { page } = await signIn();
  const { dialog, pnl } = await openDialog(page, strategy.name);
  const json = { error: { code: 'unavailable', message: 'The database is busy.' } };
  await page.route('**/api/v1/trades', (route) => route.fulfill({ status: 503, json }), { times: 1 });
  await pnl.fill('(75)');
  await dialog.getByText('More details').click();
  await dialog.getByLabel('Symbol').fill('ES');
  await pnl.press('Enter');
  await expect(dialog).toContainText('Not confirmed: a loss of 75.00 USD');
  await expect(dialog).toContainText('The database is busy.');
  await expect(dialog.getByRole('combobox', { name: 'Strategy' })).toHaveValue(strategy.name);
  await expect(pnl).toHaveValue('(75)');
  await expect(dialog.getByLabel('Symbol')).toHaveValue('ES');
  expect(await strategy.trades()).toEqual([]);

  await pnl.press('Enter');
  await expect(dialog).toContainText('Logged a loss of 75.00 USD');
  expect(await strategy.trades()).toMatchObject([{ pnl: '-75', symbol: 'ES' }]);
});

test('retyping an unconfirmed trade after a reload stores it once, and says so', async ({ signIn, strategy }) => {
  const { page } = await signIn();
  const { dialog } = await openDialog(page, strategy.name);
  await loseNextAnswer(page);
  await page.keyboard.type('-75\n');
  await expect(dialog).toContainText('Not confirmed');

  await openDialog(page, strategy.name);
  await page.keyboard.type('-75\n');
  await expect(dialog).toContainText('the two count once');
  expect(await strategy.trades()).toHaveLength(1);

  await page.keyboard.type('-75\n');
  await expect(dialog).toContainText('→ 0-2-0');
  await expect(dialog).not.toContainText('the two count once');
});

test('a refused trade keeps its input and shows the field at fault', async ({ signIn, strategy }) => {
  const { page } = await signIn();
  const { dialog, pnl } = await openDialog(page, strategy.name);
  await page.keyboard.type('€30\n');
  await expect(dialog.getByRole('alert')).toHaveText('This strategy is in USD, not €');
  await page.keyboard.type('loss 30\n');
  await expect(dialog.getByRole('alert')).toHaveText('Enter the amount alone, with a minus for a loss');

  await pnl.fill('30');
  await dialog.getByText('More details').click();
  await dialog.getByLabel('Close time').fill('2099-01-01T09:00');
  await dialog.getByLabel('Symbol').fill('ES');
  await dialog.getByText('More details').click();
  await pnl.press('Enter');
  await expect(dialog.getByText('is in the future')).toBeVisible();
  await expect(pnl).toHaveValue('30');
  expect(await strategy.trades()).toEqual([]);
  await expectAccessible(page);

  await dialog.getByLabel('Close time').fill('2025-03-03T14:30');
  await pnl.press('Enter');
  await expect(dialog).toContainText('Logged');
  await expect(dialog).not.toContainText('Not logged');
  expect(await strategy.trades()).toMatchObject([{ pnl: '30', symbol: 'ES' }]);
});

test("on a strategy's page, its strategy and stage are already chosen", async ({ signIn, strategy }) => {
  const { page } = await signIn();
  await open(page, `/strategies/${strategy.id}?stage=paper`);
  await page.keyboard.press('l');
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('combobox', { name: 'Strategy' })).toHaveValue(strategy.name);
  await expect(dialog.getByText('Paper, not live')).toBeVisible();
  await page.keyboard.type('12\n');
  await expect(dialog).toContainText('Logged');
  expect(await strategy.trades('paper')).toMatchObject([{ pnl: '12' }]);
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
});

test('a phone with a German number pad can enter a loss', async ({ signIn, strategy }) => {
  const { page } = await signIn('head', { viewport: { width: 390, height: 844 }, hasTouch: true, locale: 'de-DE' });
  const { dialog, pnl } = await openDialog(page, strategy.name);
  await pnl.fill('1,250');
  await dialog.getByRole('button', { name: 'Change the sign' }).tap();
  await dialog.getByRole('button', { name: 'Log trade' }).tap();
  await expect(dialog).toContainText('Logged a loss of 1.25 USD');
  await dialog.getByRole('button', { name: 'Close' }).tap();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expectAccessible(page);
});

test('a trader is offered only their own strategies, and a viewer no dialog', async ({ api, signIn, strategy }) => {
  const { page: trader, id: ownerId } = await signIn('trader');
  const own = await api('POST', '/strategies', { name: unique('Own'), ownerId });
  await open(trader, `/?search=${strategy.name}`);
  await trader.keyboard.press('l');
  await trader.keyboard.press('ArrowDown');
  await expect(trader.getByRole('listbox').getByRole('option')).toHaveText([`${own.name}USD`]);
  await expectAccessible(trader);
  await trader.keyboard.press('Escape');
  await expect(trader.getByRole('combobox', { name: 'Strategy' })).toHaveAttribute('aria-expanded', 'false');

  const { page: viewer } = await signIn('viewer');
  await open(viewer, `/?search=${strategy.name}`);
  await viewer.keyboard.press('l');
  await expect(viewer.getByRole('dialog')).toBeHidden();
  await expect(viewer.getByRole('button', { name: 'Log a trade' })).toBeHidden();
});
