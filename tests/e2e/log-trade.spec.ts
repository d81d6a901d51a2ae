import { expect, expectAccessible, open, unique } from './desk';
import { openDialog, test } from './log-form';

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
  await dialog.getByRole('button', { name: 'Undo' }).dblclick();
  await expect(dialog).toContainText('Undone');
  await expect(pnl).toBeFocused();
  expect(await strategy.trades()).toEqual([]);
});

test('an undo that fails stays on show past the next trade, and once the form is closed', async ({
  signIn,
  strategy,
}) => {
  const { page } = await signIn();
  const { dialog } = await openDialog(page, strategy.name);
  await page.route('**/void', (route) => route.abort(), { times: 1 });
  await page.keyboard.type('1\n');
  await dialog.getByRole('button', { name: 'Undo' }).click();
  await page.keyboard.type('2\n');
  await expect(dialog).toContainText('Logged a profit of 2.00 USD');
  await expect(dialog.getByRole('alert')).toContainText('The undo is not confirmed');
  await page.keyboard.press('Escape');
  const banner = page.getByRole('region', { name: 'Outbox' });
  await expect(banner).toContainText('1 undo not confirmed');
  await banner.getByRole('button', { name: 'Show' }).click();
  await dialog.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(strategy.trades).toMatchObject([{ pnl: '2' }]);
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

test('an amount that cannot be read stays in the form, with the reason', async ({ signIn, strategy }) => {
  const { page } = await signIn();
  const { dialog, pnl } = await openDialog(page, strategy.name);
  await page.keyboard.type('€30\n');
  await expect(dialog.getByRole('alert')).toHaveText('This strategy is in USD, not €');
  await page.keyboard.type('loss 30\n');
  await expect(dialog.getByRole('alert')).toHaveText('Enter the amount alone, with a minus for a loss');
  await expect(pnl).toHaveValue('loss 30');
  expect(await strategy.trades()).toEqual([]);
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

test('on a phone, Win and Loss give an amount its sign, before it or after', async ({ signIn, strategy }) => {
  const { page } = await signIn('head', { viewport: { width: 390, height: 844 }, hasTouch: true });
  const { dialog, pnl } = await openDialog(page, strategy.name);
  const tap = (name: string) => dialog.getByRole('button', { name, exact: true }).tap();
  await page.keyboard.type('120');
  await expect(dialog.getByRole('button', { name: 'Scratch' })).toBeDisabled();
  for (const [button, value] of [
    ['Loss', '-120'],
    ['Loss', '-120'],
    ['Win', '120'],
    ['Loss', '-120'],
  ]) {
    await tap(button);
    await expect(pnl).toHaveValue(value);
  }
  await tap('Log trade');
  await tap('Loss');
  await page.keyboard.type('45\n');
  await tap('Loss');
  await tap('Log trade');
  await expect(dialog).toContainText('→ 0-3-0');
  expect((await strategy.trades()).map(({ pnl, outcome }) => pnl ?? outcome)).toEqual(['-120', '-45', 'loss']);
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
