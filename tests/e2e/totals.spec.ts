import { expect, expectAccessible, open, test, unique } from './desk';

test('a currency is left out of a trader’s total until a head gives it a rate', async ({ api, signIn }) => {
  const { page, id: ownerId, name } = await signIn('head');
  const [dollars, crowns] = [unique('Dollars'), unique('Crowns')];
  await api('POST', '/strategies', { name: dollars, ownerId, currency: 'USD' });
  await api('POST', '/strategies', { name: crowns, ownerId, currency: 'ISK' });
  await api('POST', '/trades', { strategy: dollars, pnl: '500', closedAt: '2025-03-03T12:00:00Z' });
  await api('POST', '/trades', { strategy: crowns, pnl: '-20000', closedAt: '2025-03-04T12:00:00Z' });

  await open(page, '/desk');
  const row = page.getByRole('table', { name: 'Traders' }).getByRole('row', { name });
  await expect(row).toContainText('Left out: -20,000.00 ISK');
  await expect(row).toContainText('Needs a rate');

  await page.getByRole('link', { name: 'Rates' }).click();
  const card = page.locator('section', { has: page.getByRole('heading', { name: 'ISK' }) });
  await card.getByRole('button', { name: 'Add a rate' }).click();
  await page.getByRole('dialog').getByLabel('USD for 1 ISK').fill('0.008');
  await expect(page.getByText('so 1 USD is about 125 ISK')).toBeVisible();
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(card).toContainText('1 ISK = 0.008 USD');

  await page.getByRole('link', { name: 'Desk', exact: true }).first().click();
  await row.getByRole('link').click();
  await expect(page.getByRole('heading', { name: `${name} made about 340.00 USD in all.` })).toBeVisible();
  await expect(page.getByText('It ends 160.00 USD below its peak')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Daily P&L in Mar 2025' })).toContainText('-160');
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await expectAccessible(page);

  await api('DELETE', '/rates/ISK');
  await expect(
    page.getByRole('heading', { name: `${name} made 500.00 USD and lost 20,000.00 ISK in all.` }),
  ).toBeVisible();
});

test('a trader’s strategies come 25 to a page', async ({ api, signIn }) => {
  const { page, id: ownerId } = await signIn('trader');
  const group = unique('Many');
  for (let each = 10; each < 36; each++) await api('POST', '/strategies', { name: `${group} ${each}`, ownerId });

  await open(page, `/traders/${ownerId}`);
  const names = page.getByRole('table', { name: 'Strategies' }).getByRole('link');
  await expect(names).toHaveCount(25);
  await page.getByRole('button', { name: 'Next', exact: true }).click();
  await expect(names).toHaveText([`${group} 35`]);
  await expect(page.getByText('26–26 of 26 strategies')).toBeVisible();
});
