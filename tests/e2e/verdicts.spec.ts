import type { Page } from '@playwright/test';
import { expect, expectAccessible, open, test as base, unique } from './desk';

type Strategy = { id: number; name: string; path: string };

/** One trade a day from 1 January 2024, with the wins spread evenly so that the record does not decay. */
function days(wins: number, win: number, losses: number, loss: number) {
  const total = wins + losses;
  return Array.from({ length: total }, (_, day) => ({
    closedAt: new Date(Date.UTC(2024, 0, 1 + day, 12)).toISOString(),
    pnl: (day * wins) % total < wins ? win : loss,
  }));
}

const test = base.extend<{ load: (name: string, trades: ReturnType<typeof days>) => Promise<Strategy> }>({
  load: ({ api, server, request }, provide) =>
    provide(async (name, trades) => {
      const { id } = await api('POST', '/strategies', { name, currency: 'USD' });
      const rows = trades.map(({ closedAt, pnl }) => `${name},${closedAt},${pnl}`);
      const response = await request.post('/api/v1/imports', {
        headers: { authorization: `Bearer ${server.token}`, 'content-type': 'text/csv' },
        data: ['strategy,closed_at,pnl', ...rows].join('\n'),
      });
      await expect(response).toBeOK();
      return { id, name, path: `/strategies/${id}` };
    }),
});

const rowOf = (page: Page, name: string) => page.getByRole('row').filter({ hasText: name });
const figure = (page: Page, label: string) => page.locator(`dt:text-is("${label}") + dd`).first();
const verdict = (page: Page) => page.getByRole('heading', { name: /It has made/ });

// The probabilities and evidence below are the method's reference values for these three records.
const STEADY = days(110, 1, 90, -1);
const TREND = days(70, 3, 130, -1);
const SELLER = days(130, 1, 70, -3);

test('the leaderboard gives verdicts, ranks by profit, explains a row and compares', async ({ signIn, load }) => {
  const group = unique('Verdict');
  const steady = await load(`${group} steady`, STEADY);
  const trend = await load(`${group} trend`, TREND);
  const seller = await load(`${group} seller`, SELLER);
  const { page } = await signIn('viewer');
  await open(page, `/?search=${group}`);
  const names = page.locator('[data-row-link]');

  await expect(names).toHaveText([trend.name, steady.name, seller.name]);
  await expect(rowOf(page, seller.name)).toContainText(
    /74\.8%.*0\.6%.*LosingWins more often, loses money.*26 to 1 against/,
  );
  await expect(rowOf(page, steady.name)).toContainText(/Unproven.*Evidence 1\.9 to 1 for/);
  await expect(rowOf(page, trend.name)).toContainText(/25\.2%.*99\.4%.*Needs a limit.*Loses more often, makes money/);
  await page.getByRole('radio', { name: '50%' }).check();
  await expect(names).toHaveText([seller.name, steady.name, trend.name]);
  await expect(page.getByText('A strategy can rank high here and lose money')).toBeVisible();

  const profitable = page.getByRole('columnheader', { name: 'P(profitable)' });
  await expect(profitable).toHaveCount(0);
  await page.getByLabel('Sort by').selectOption('P(profitable)');
  await expect(names).toHaveText([trend.name, steady.name, seller.name]);
  await profitable.getByRole('button').click();
  await expect(names).toHaveText([seller.name, steady.name, trend.name]);
  await expect(profitable).toHaveAttribute('aria-sort', 'ascending');
  await page.getByRole('button', { name: 'Net P&L' }).click();
  await expect(names).toHaveText([trend.name, steady.name, seller.name]);
  await page.getByRole('radio', { name: 'Own payoffs' }).check();

  await page.getByLabel('Verdict', { exact: true }).selectOption('Losing');
  await expect(names).toHaveText([seller.name]);
  await page.getByLabel('Verdict', { exact: true }).selectOption('');
  await page.getByLabel('Flag').selectOption('Loses more often, makes money');
  await expect(names).toHaveText([trend.name]);
  await page.getByLabel('Flag').selectOption('');

  await page.getByRole('button', { name: `Details of ${steady.name}` }).click();
  await expect(page.getByText('is 1.9 to 1, short of the 20 to 1 that a verdict needs')).toBeVisible();
  await expect(figure(page, 'P(profitable)')).toHaveText('87.6%');
  await expect(figure(page, 'P(real)')).toHaveText('9.4%');
  await expect(figure(page, 'Expectancy')).toHaveText('+0.10 USD');
  await expect(figure(page, 'Profit factor')).toHaveText('1.22');

  await page.getByRole('checkbox', { name: trend.name }).check();
  await expect(page.getByText('Tick another')).toBeVisible();
  await page.getByRole('checkbox', { name: seller.name }).check();
  await expect(page.getByRole('link', { name: 'Compare 2' })).toHaveAttribute(
    'href',
    `/compare?ids=${trend.id},${seller.id}`,
  );
  await expectAccessible(page);
  await page.setViewportSize({ width: 390, height: 844 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('a date range waits for whole dates, and follows to the export and the strategy', async ({ signIn, load }) => {
  const { name } = await load(unique('Range'), days(20, 5, 20, -2));
  const { page } = await signIn('viewer');
  await open(page, `/?search=${name}`);
  const address = () => Object.fromEntries(new URL(page.url()).searchParams);

  await page.getByLabel('Date range').selectOption('Last 30 days');
  await expect(rowOf(page, name)).toContainText('No trades in this date range');
  await page.getByLabel('Date range').selectOption('Choose dates');
  await page.getByLabel('First day').fill('2024-01-03');
  await page.getByLabel('Last day').fill('2024-01-02');
  await expect(page.getByText('The last day is before the first')).toBeVisible();
  await page.getByLabel('Last day').fill('2024-01-12');
  await page.getByLabel('First day').fill('0202-01-03');
  await expect(rowOf(page, name)).toContainText('5-5-0');
  await expect.poll(address).toEqual({ search: name, from: '2024-01-03', to: '2024-01-12' });

  await page.getByRole('button', { name: 'Export', exact: true }).click();
  await expect(page.getByRole('menuitem').first()).toHaveAttribute('href', /from=2024-01-03&to=2024-01-12/);
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name }).click();
  await expect(figure(page, 'Net P&L')).toHaveText('+15.00 USD');
  await expect(figure(page, 'Last trade')).toHaveText('12 Jan 2024');
  await expect(page.getByRole('img', { name: /\+15\.00 USD after 10 trades/ })).toBeVisible();
  await page.getByRole('tab', { name: 'Trades' }).click();
  await expect(page.getByRole('table', { name: 'Trades' }).locator('tbody tr')).toHaveCount(10);
  await page.getByRole('tab', { name: 'The maths' }).click();
  await expect(rowOf(page, 'W-L-S').getByRole('cell')).toHaveText(['0-0-0', '0-0-0', '5-5-0']);
});

test('a row flashes for a new trade, and not for other dates', async ({ api, signIn, load }) => {
  const { name } = await load(unique('Flash'), days(20, 5, 20, -2));
  const { page } = await signIn('viewer');
  await open(page, `/?search=${name}`);
  const row = rowOf(page, name);
  const flashes = () => row.evaluate((element) => element.getAnimations().length);

  await page.getByLabel('Date range').selectOption('Last 30 days');
  await expect(row).toContainText('0-0-0');
  expect(await flashes()).toBe(0);
  await api('POST', '/trades', { strategy: name, pnl: '5' });
  await expect.poll(flashes, { intervals: [100] }).toBe(1);
});

test('a typed date applies only when it is finished, and a day that does not exist never does', async ({ signIn }) => {
  const { page } = await signIn('viewer');
  await open(page, '/?to=2026-10-15');
  const lastDay = page.getByLabel('Last day');
  const isDayFirst = await lastDay.focus().then(async () => {
    await page.keyboard.press('ArrowUp');
    return (await lastDay.inputValue()) === '2026-10-16';
  });
  await page.keyboard.type(`${isDayFirst ? '3111' : '1131'}2026\n`);
  await expect(page.getByText('There is no such day. The dates have not been applied.')).toBeVisible();
  await expect(page).toHaveURL(/to=2026-10-15/);
  await expect(lastDay).toHaveAttribute('aria-invalid', 'true');
  await expect(page.getByLabel('First day')).toHaveAttribute('aria-invalid', 'false');

  await lastDay.blur();
  await lastDay.focus();
  await page.keyboard.type(`${isDayFirst ? '3011' : '1130'}2026\n`);
  await expect(page).toHaveURL(/to=2026-11-30/);
});

test('the desk prior is a third choice, and says when it cannot be fitted', async ({ signIn, load }) => {
  const group = unique('Prior');
  const loaded = [];
  for (let n = 0; n < 10; n++) loaded.push(await load(`${group} no. ${n + 10}`, days(10, 1, 10, -1)));
  const [alike, apart] = [loaded[0], await load(`${group} short`, days(10, 1, 9, -1))];
  const { page } = await signIn('viewer');

  await open(page, `/?search=${group}&prior=desk&to=1999-12-31`);
  await expect(page.getByText('Too few strategies for a desk prior')).toBeVisible();
  await page.getByLabel('Date range').selectOption('All time');
  await expect(page.getByRole('columnheader', { name: 'P(edge)' })).toHaveText([/desk/, /sceptical/, /flat/]);
  await expect(rowOf(page, apart.name)).toContainText('sceptical');
  await expect(rowOf(page, alike.name)).not.toContainText('sceptical');

  await open(page, `${alike.path}?tab=maths`);
  const priors = page.getByRole('table', { name: 'Priors' });
  await expect(priors.getByRole('columnheader')).toHaveText(['Sceptical', 'Flat', 'Desk']);
  await expect(page.getByRole('img', { name: /^Priors and/ }).locator('.recharts-line-curve')).toHaveCount(6);
});

test('a head declares the worst day, retires and reinstates', async ({ signIn, load }) => {
  const { path } = await load(unique('Trend'), TREND);
  const { page } = await signIn();
  await open(page, path);
  const dialog = page.getByRole('dialog');
  await expect(verdict(page)).toContainText('Needs a limit');
  await expect(page.getByText('the evidence that it makes money is 26 to 1, past')).toBeVisible();

  await page.getByRole('button', { name: 'Declare its worst day' }).click();
  await dialog.getByRole('textbox', { name: 'Worst day' }).fill('2');
  await dialog.getByRole('button', { name: 'Save worst day' }).click();
  await expect(verdict(page)).toContainText('Edge');
  await page.getByRole('tab', { name: 'The maths' }).click();
  await expect(figure(page, 'Evidence that it makes money')).toHaveText('23 to 1');
  await expect(figure(page, 'P(profitable)')).toHaveText('99.3%');
  await page.getByRole('tab', { name: 'Overview' }).click();

  for (const [verb, reason] of [
    ['Retire', 'The venue has closed'],
    ['Reinstate', 'The venue is back'],
  ]) {
    await page.getByRole('button', { name: verb, exact: true }).click();
    await dialog.getByLabel('Reason').fill(reason);
    await dialog.getByLabel('Reason').press('Enter');
    await expect(page.getByRole('list', { name: 'Decisions' })).toContainText(reason);
  }
  await expectAccessible(page);
});
