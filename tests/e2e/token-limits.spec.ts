import { expect, expectAccessible, open, test, unique } from './desk';

test('a token made for one strategy writes to no other', async ({ signIn, request }) => {
  const { page } = await signIn('trader');
  const [mine, other] = [unique('Carry'), unique('Trend')];
  for (const name of [mine, other]) await page.request.post('/api/v1/strategies', { data: { name } });
  await open(page, '/settings/tokens');
  await page.getByRole('button', { name: 'New token' }).click();
  await page.getByRole('dialog').getByLabel('Name').fill('Bot');
  await page.getByLabel('Access', { exact: true }).selectOption('Trades of chosen strategies');
  await page.getByRole('button', { name: 'Create token' }).click();
  await expect(page.getByText('Choose at least one strategy')).toBeVisible();
  await page.getByRole('combobox', { name: 'Add a strategy' }).fill(mine);
  await page.getByRole('option', { name: mine }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Create token' }).click();
  const headers = { authorization: `Bearer ${await page.getByRole('textbox', { name: 'Token' }).inputValue()}` };
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByRole('row', { name: 'Bot' })).toContainText(`Writes only the trades of ${mine}`);

  const send = async (strategy: string) =>
    (await request.post('/api/v1/trades/batch', { headers, data: { trades: [{ strategy, pnl: '1' }] } })).status();
  expect([await send(mine), await send(other)]).toEqual([201, 403]);
});
