import { expect, expectAccessible, open, test, unique } from './desk';

test('a head finds trades across the desk, and moves and voids those that are ticked', async ({ signIn, api }) => {
  const { page } = await signIn('head');
  const name = unique('Found');
  for (const suffix of ['from', 'to']) await api('POST', '/strategies', { name: `${name} ${suffix}` });
  const trade = { strategy: `${name} from`, note: name };
  await api('POST', '/trades', { ...trade, pnl: '100', positionId: 'P' });
  await api('POST', '/trades', { ...trade, pnl: '-30', positionId: 'P' });
  await api('POST', '/trades', { ...trade, pnl: '-5' });
  await open(page, '/trades');
  const [dialog, totals] = [page.getByRole('dialog'), page.getByLabel('Totals')];
  const ticked = page.getByRole('region', { name: 'Ticked trades' });

  await page.getByRole('searchbox', { name: 'Search trades' }).fill(name.toUpperCase());
  await expect(totals).toContainText(/Trades3Net P&L, USD\+65/);
  await page.getByRole('combobox', { name: 'Outcome' }).selectOption('loss');
  await expect(totals).toContainText('-35');
  await expect(page.getByRole('row', { name })).toHaveCount(2);
  await page.getByRole('checkbox', { name: 'Tick all shown' }).check();
  await expectAccessible(page);

  await ticked.getByRole('button', { name: 'Move' }).click();
  await dialog.getByRole('combobox', { name: 'Strategy' }).fill(`${name} to`);
  await dialog.getByRole('option', { name: `${name} to` }).click();
  await dialog.getByLabel('Reason').fill('Misfiled');
  await dialog.getByRole('button', { name: 'Move 2 trades' }).click();
  await dialog.getByLabel('Move whole positions').check();
  await dialog.getByRole('button', { name: 'Move whole positions' }).click();
  await page.getByRole('combobox', { name: 'Outcome' }).selectOption('');
  await expect(page.getByRole('link', { name: `${name} to` })).toHaveCount(3);

  await page.getByRole('checkbox', { name: 'Tick all shown' }).check();
  await ticked.getByRole('button', { name: 'Void' }).click();
  await expect(dialog.getByRole('region', { name: 'What is ticked' })).toContainText('3 trades, with a net P&L of');
  await dialog.getByLabel('Reason').fill('Never filled');
  await dialog.getByRole('button', { name: 'Void 3 trades' }).click();
  await expect(page.getByText('No trade matches')).toBeVisible();
});
