import { expect, expectAccessible, open, test, unique } from './desk';

test('a trader sees which symbol stands out, then marks a rule change and removes it', async ({ api, signIn }) => {
  const { page, id: ownerId } = await signIn();
  const { id, name } = await api('POST', '/strategies', { name: unique('Sliced'), ownerId });
  for (let day = 1; day <= 20; day++) {
    const closedAt = new Date(Date.UTC(2024, 0, day, 12)).toISOString();
    await api('POST', '/trades', { strategy: name, closedAt, symbol: 'NQ', pnl: '10' });
    await api('POST', '/trades', { strategy: name, closedAt, symbol: 'ES', pnl: '-4' });
  }

  await open(page, `/strategies/${id}?tab=breakdown`);
  await expect(page.getByRole('heading', { name: 'NQ stands out, doing better than the rest.' })).toBeVisible();
  await expect(page.getByRole('row', { name: /^NQ/ })).toContainText('+200.00');
  await expect(page.getByRole('link', { name: 'NQ' })).toHaveAttribute('href', /^\/trades\?.*symbol=NQ/);
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Tag' }).check();
  await expect(page.getByText('No position has a tag.')).toBeVisible();

  await page.getByRole('tab', { name: 'Overview' }).click();
  await page.getByRole('button', { name: 'Mark a rule change' }).click();
  await page.getByLabel('First day of the new rules').fill('2024-01-06');
  await page.getByLabel('What changed').fill('Wider stops');
  await page.getByRole('button', { name: 'Add marker' }).click();
  const record = page.getByRole('table', { name: 'Before and since' }).getByRole('row', { name: 'W-L-S' });
  await expect(record.getByRole('cell')).toHaveText(['5-5-0', '15-15-0', '20-20-0']);
  await expect(page.getByText('That is hindsight')).toBeVisible();
  await expect(page.getByRole('figure').filter({ hasText: 'Net P&L' })).toContainText('Rules changed');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Remove the marker of 6 Jan 2024' }).click();
  await page.getByRole('button', { name: 'Remove marker' }).click();
  await expect(page.getByText('None is marked.')).toBeVisible();
});

test("a long record's breakdown is fetched before its tab is opened", async ({ api, signIn }) => {
  const { page } = await signIn();
  const { id, name } = await api('POST', '/strategies', { name: unique('Long') });
  const trade = { strategy: name, closedAt: '2024-01-02T12:00:00Z', symbol: 'NQ', pnl: '1' };
  await api('POST', '/trades/batch', { trades: Array(5000).fill(trade) });

  const fetched = page.waitForResponse(/\/breakdown\?/);
  await open(page, `/strategies/${id}`);
  await fetched;
  await page.route(/\/breakdown\?/, () => undefined);
  await page.getByRole('tab', { name: 'Breakdown' }).click();
  await expect(page.getByRole('row', { name: /^NQ/ })).toContainText('+5,000.00');
});
