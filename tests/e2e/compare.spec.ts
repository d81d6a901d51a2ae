import type { Page } from '@playwright/test';
import { expect, expectAccessible, test, unique } from './desk';

const cellsOf = (page: Page, table: string, row: string | RegExp) =>
  page.getByRole('table', { name: table }).getByRole('row', { name: row }).getByRole('cell');

test('three strategies, chosen by name, compare as the closed form says', async ({ api, signIn }) => {
  // Under the flat prior, w wins and no loss give Beta(w + 1, 1). Among such curves, each is highest
  // with a chance in proportion to w + 1: here 2, 3 and 5.
  const group = unique('Streak');
  const records = { alpha: 1, bravo: 2, charlie: 4 };
  for (const [name, wins] of Object.entries(records)) {
    await api('POST', '/strategies', { name: `${group} ${name}` });
    for (let win = 0; win < wins; win++) await api('POST', '/trades', { strategy: `${group} ${name}`, outcome: 'win' });
  }
  const { page } = await signIn('viewer');
  await page.goto('/compare?prior=flat');
  await expect(page.getByText('Add two to five strategies')).toBeVisible();
  for (const name of Object.keys(records)) {
    await page.getByRole('combobox', { name: 'Add a strategy' }).fill(`${group} ${name}`);
    await page.getByRole('option', { name: `${group} ${name}` }).click();
    await expect(page.getByRole('button', { name: `Remove ${group} ${name}` })).toBeVisible();
  }

  await expect(page.getByText(`${group} charlie is the most likely`)).toContainText('50.0% against 30.0%');
  const headToHead = (name: string) => cellsOf(page, 'Head to head', new RegExp(`^${group} ${name}`));
  await expect(headToHead('alpha')).toHaveText(['20.0%', '–', '40.0%', '28.6%']);
  await expect(headToHead('charlie')).toHaveText(['50.0%', '71.4%', '62.5%', '–']);
  await expect(cellsOf(page, 'Key figures', /^Shrunk hit rate/)).toHaveText(['66.7%', '75.0%', '83.3%']);
  await expect(page.getByRole('img', { name: `${group} alpha lies furthest right is 20.0%` })).toBeVisible();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await expectAccessible(page);

  await page.getByRole('button', { name: `Remove ${group} charlie` }).click();
  await expect(page).toHaveURL(/ids=\d+(,|%2C)\d+(&|$)/);
  await page.reload();
  await expect(headToHead('bravo')).toHaveText(['60.0%', '60.0%', '–']);
});

test('the desk is set against luck, and a desk prior that cannot be fitted is not offered', async ({ api, signIn }) => {
  const even = await api('POST', '/strategies', { name: unique('Even') });
  const trend = await api('POST', '/strategies', { name: unique('Trend'), breakEven: 0.3 });
  // A day that no other test trades on, so that these two are the whole desk.
  const day = { closedAt: '2001-02-14T12:00:00Z', stage: 'paper' };
  for (const outcome of ['win', 'win', 'win', 'win'])
    await api('POST', '/trades', { strategy: even.name, outcome, ...day });
  await api('POST', '/trades', { strategy: trend.name, outcome: 'loss', ...day });
  const { page } = await signIn('viewer');
  await page.goto(`/compare?ids=${even.id},${trend.id}&stage=paper&prior=flat&from=2001-02-13&to=2001-02-15`);

  await expect(cellsOf(page, 'Key figures', /^Break-even/)).toHaveText(['50.0%', '30.0%']);
  // Four wins in four give P(edge) = 1 - 1/32, and a coin does that one time in 16. One trade cannot reach 95%.
  await expect(
    page.getByText('1 of these 2 has a P(edge) above 95%; luck alone would put about 0.1 there.'),
  ).toBeVisible();
  await expect(page.getByRole('img', { name: 'Raw 100.0%, shrunk to 83.3%' })).toBeVisible();
  await expect(page.getByText('It needs 10 live strategies')).toContainText('This desk has 0.');
  await expect(page.getByRole('radio', { name: 'Desk' })).toHaveCount(0);
});

test('totals are rounded, and a strategy with no record shows no finding', async ({ api, signIn }) => {
  const traded = await api('POST', '/strategies', { name: unique('Precise') });
  const untried = await api('POST', '/strategies', { name: unique('Untried') });
  await api('POST', '/trades', { strategy: traded.name, pnl: '-477.956643' });
  const { page } = await signIn('viewer');
  await page.goto(`/compare?prior=flat&ids=${traded.id},${untried.id}`);
  await expect(page.getByText('There is nothing to compare yet')).toBeVisible();
  await expect(cellsOf(page, 'Key figures', /^Net P&L/)).toHaveText(['-477.96 USD', '–']);
  await expect(cellsOf(page, 'Key figures', /^Maximum drawdown/)).toHaveText(['477.96 USD', '–']);
  // One loss on a flat prior gives the density 2(1 - p), which has a quarter of its mass above a half.
  await expect(cellsOf(page, 'Key figures', /^P\(edge\)/)).toHaveText(['25.0%', '–']);
});
