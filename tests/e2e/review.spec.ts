import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, open, test, unique } from './desk';

/** Makes the present this person's last review. */
async function freezeBaseline(page: Page) {
  const response = await page.request.post('/api/v1/reviews', { data: { title: unique('Baseline') } });
  await expect(response).toBeOK();
  return response.json();
}

const itemIn = (page: Page, list: string, text: string) =>
  page.getByRole('list', { name: list }).getByRole('listitem').filter({ hasText: text });

test('a retirement goes from the review to a frozen page, which outlasts a correction', async ({ api, signIn }) => {
  const { name } = await api('POST', '/strategies', { name: unique('Fading'), breakEven: 0.5 });
  const loss = await api('POST', '/trades', { strategy: name, pnl: '-40' });
  for (const pnl of ['10', '-30']) await api('POST', '/trades', { strategy: name, pnl });
  const { page, name: head } = await signIn();
  await freezeBaseline(page);
  await api('POST', '/trades', { strategy: name, pnl: '-20', closedAt: '2024-03-05T12:00:00Z' });

  await open(page, '/review');
  const late = itemIn(page, 'Late entries', name);
  await expect(late).toContainText('-20.00 USD');
  await late.getByRole('button', { name: `Decide on ${name}` }).click();
  await page.getByRole('menuitem', { name: 'Retire' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('definition')).toContainText(['1-3-0', '49.0%', '-80.00 USD']);
  await dialog.getByRole('button', { name: 'Retire strategy' }).click();
  await expect(dialog.getByLabel('Reason')).toBeFocused();
  await dialog.getByLabel('Reason').fill('Costs have eaten the edge');
  await dialog.getByRole('button', { name: 'Retire strategy' }).click();
  await expect(late).toContainText('Retired');
  await expect(itemIn(page, 'Decisions', name)).toContainText('Costs have eaten the edge');
  await expect(page.getByText('1 decision, in the decision log.')).toBeVisible();

  const title = unique('Quarter end');
  await page.getByRole('button', { name: 'Freeze this review' }).click();
  await dialog.getByLabel('Title').fill(title);
  await dialog.getByLabel('Note').fill('One <b>retirement</b>.');
  await dialog.getByRole('button', { name: 'Freeze review' }).click();
  await expect(page.getByRole('heading', { name: title })).toBeVisible();
  await expect(page).toHaveURL(/\/reviews\/\d+$/);
  await expect(page.getByText(`Frozen by ${head}`)).toBeVisible();
  await expect(page.getByText('One <b>retirement</b>.')).toBeVisible();
  const row = page.getByRole('row').filter({ hasText: name });
  // Shrunk, one win in four is 51/104 and two are 52/104.
  await expect(row.getByRole('cell')).toContainText(['Retired', '1-3-0', '25.0%', '49.0%', '-80.00 USD']);
  await expect(row).not.toContainText('Restated');

  await api('POST', `/trades/${loss.id}/correct`, { revision: loss.revision, pnl: '40', reason: 'Wrong sign' });
  await api('POST', '/trades', { strategy: name, pnl: '500' });
  await open(page, page.url());
  await expect(row.getByRole('cell')).toContainText([
    '1-3-0 now 2-2-0',
    '25.0% now 50.0%',
    '49.0% now 50.0%',
    '-80.00 USD now 0.00 USD',
  ]);
  await expect(itemIn(page, 'Decisions', name)).toContainText('1-3-0');
  await expectAccessible(page);

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Export CSV' }).click();
  const csv = readFileSync(await (await download).path(), 'utf8');
  expect(csv[0]).toBe('\ufeff');
  const [header, ...lines] = csv.slice(1).split(/\r?\n/);
  const cells = lines.find((line) => line.includes(name))!.split(',');
  expect(Object.fromEntries(header.split(',').map((column, at) => [column, cells[at]]))).toMatchObject({
    status: 'retired',
    wins: '1',
    net_pnl: '-80',
    restated: 'yes',
    restated_wins: '2',
    restated_net_pnl: '0',
  });
});

test('a loss turned into a win follows the money, and only a head can act on it', async ({ api, signIn }) => {
  const { name } = await api('POST', '/strategies', { name: unique('Flattered'), breakEven: 0.5 });
  await api('POST', '/trades', { strategy: name, pnl: '5' });
  const loss = await api('POST', '/trades', { strategy: name, pnl: '-25' });
  const spare = await api('POST', '/trades', { strategy: name, pnl: '7' });
  const { page } = await signIn();
  const baseline = await freezeBaseline(page);
  await api('POST', `/trades/${spare.id}/void`, { revision: spare.revision, reason: 'Logged twice' });
  await api('POST', `/trades/${loss.id}/correct`, { revision: loss.revision, pnl: '25', reason: 'Wrong sign' });

  await open(page, '/review?limit=1');
  await expect(page.getByRole('heading', { level: 2 })).toContainText([/Net P&L since/, /turned (a loss|losses) into/]);
  await expect(itemIn(page, 'Changes to earlier P&L', name)).toContainText('+43.00 USD');
  const turned = page
    .getByRole('region', { name: /turned/ })
    .getByRole('listitem')
    .filter({ hasText: name });
  await expect(turned).toContainText('-25.00 USD to +25.00 USD');
  await expect(turned).toContainText('Reason: Wrong sign');
  // Beta(52, 50) is above a half with a chance of 1/2 + C(101, 51) / 2^101.
  await expect(turned).toContainText('P(edge) 50.0% to 57.9%');
  await expect(page.getByText('Logged twice')).toHaveCount(0);
  await page.getByRole('button', { name: 'Show more' }).first().click();
  await expect(itemIn(page, 'Corrections and voids', 'Logged twice')).toContainText(`Voided trade ${spare.id}`);
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await expectAccessible(page);

  await page.getByRole('combobox', { name: 'Strategy' }).fill(name);
  await page.getByRole('option', { name }).click();
  for (const [verb, done] of [
    ['Pause', 'Paused'],
    ['Reinstate', 'Reinstated'],
  ]) {
    await page.getByRole('button', { name: verb, exact: true }).click();
    await page.getByRole('dialog').getByLabel('Reason').fill('Checking the statement');
    await page.getByRole('button', { name: `${verb} strategy` }).click();
    await expect(itemIn(page, 'Decisions', `${done} ${name}`)).toContainText('2-0-0');
  }

  for (const role of ['trader', 'viewer'] as const) {
    const { page: other } = await signIn(role);
    await open(other, `/review?since=${baseline.id}`);
    await expect(itemIn(other, 'Corrections and voids', name)).toHaveCount(1);
    await expect(other.getByRole('listitem').filter({ hasText: name }).filter({ hasText: 'Wrong sign' })).toHaveCount(
      1,
    );
    await expect(itemIn(other, 'Decisions', name)).toHaveCount(2);
    await expect(other.getByRole('button', { name: /^(Decide|Freeze|Pause|Retire|Reinstate)/ })).toHaveCount(0);
  }
});

test('a long list is folded, and a frozen page starts with 100 rows and any restated', async ({ api, signIn }) => {
  const { page } = await signIn();
  await freezeBaseline(page);
  const group = unique('Crowd');
  // One old trade each raises a flag. The last has the most losses, so it ranks below the other 101.
  const rows = Array.from({ length: 101 }, (_, index) => `${group} ${index},2024-03-05T12:00:00Z,-1`);
  const last = `${group} last`;
  const data = ['strategy,closed_at,pnl', ...rows, `${last},2024-03-04T12:00:00Z,-10.123456`].join('\n');
  await expect(await page.request.post('/api/v1/imports', { data, headers: { 'content-type': 'text/csv' } })).toBeOK();
  const loss = await api('POST', '/trades', { strategy: last, pnl: '-5', closedAt: '2024-03-05T12:00:00Z' });

  await open(page, '/review');
  await expect(page.getByText('For 102 strategies, see “Needs a decision” above.')).toBeVisible();
  await expect(itemIn(page, 'New flags', group)).toHaveCount(0);
  await expect(itemIn(page, 'Needs a decision', '')).toHaveCount(5);
  const awaiting = page.locator('section', { has: page.getByRole('heading', { name: 'Needs a decision' }) });
  const showMore = awaiting.getByRole('button', { name: /^Show \d+ more$/ });
  while (await showMore.isVisible()) await showMore.click();
  await expect(itemIn(page, 'Needs a decision', group)).toHaveCount(102);

  const { id } = await freezeBaseline(page);
  const { strategies } = await api('GET', '/strategies?archived=include');
  await open(page, `/reviews/${id}`);
  const frozen = page.getByRole('table', { name: 'Frozen figures' }).locator('tbody tr');
  await expect(frozen).toHaveCount(100);
  await expect(frozen.filter({ hasText: last })).toHaveCount(0);

  await api('POST', `/trades/${loss.id}/void`, { revision: loss.revision, reason: 'Logged twice' });
  await expect(frozen.filter({ hasText: last })).toContainText('-15.12 USD now -10.12 USD');
  expect(await frozen.count()).toBeLessThan(strategies.length);
  const printed = await frozen.first().evaluate((row) => {
    dispatchEvent(new Event('beforeprint'));
    const count = row.parentElement!.childElementCount;
    dispatchEvent(new Event('afterprint'));
    return count;
  });
  expect(printed).toBe(strategies.length);
  await page.getByRole('button', { name: 'Show all' }).click();
  await expect(frozen).toHaveCount(strategies.length);
});
