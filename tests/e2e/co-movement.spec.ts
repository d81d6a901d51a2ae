import type { Page } from '@playwright/test';
import { expect, expectAccessible, open, test, unique } from './desk';

const TOOL = '/workbench/co-movement';

/** From 4 March 2024, with the day written first. */
async function addFile(page: Page, name: string, closes: number[]) {
  const rows = closes.map((close, index) => `0${4 + index}/03/2024,1,${close}`);
  const buffer = Buffer.from(['Date,Close,Adj Close', ...rows].join('\n'));
  await page.getByRole('button', { name: 'Add a price file' }).click();
  await page
    .getByLabel('Price file', { exact: true })
    .setInputFiles({ name: `${name}.csv`, mimeType: 'text/csv', buffer });
  await page.getByRole('button', { name: 'Save prices' }).click();
  await page.getByLabel('Day first').check();
  await page.getByRole('button', { name: 'Save prices' }).click();
  await expect(page.getByText(`Saved ${name}: 5 prices from its Adj Close column.`)).toBeVisible();
}

async function remove(page: Page, name: string) {
  await page.getByRole('button', { name: `Remove ${name}` }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('two price files are compared, swapped, lagged and removed', async ({ signIn }) => {
  const { page } = await signIn('trader');
  const [a, b] = [unique('Gold'), unique('Oil')];
  await page.goto(TOOL);
  await addFile(page, a, [10, 11, 12, 11, 10]);
  await addFile(page, b, [10, 11, 12, 13, 12]);
  await expect(page.getByText(`When ${b} was up, ${a} was up 66.7% of the time, against 50.0%`)).toBeVisible();
  await expect(page.getByText('Same-day co-movement is not a forecast')).toBeVisible();
  await expect(page.getByRole('img', { name: 'P(A down and B up) is 25.0%' })).toBeVisible();
  await expect(page.getByRole('row', { name: 'A down 1 1 2' })).toBeVisible();
  await expect(page.getByText('100.0% × 50.0%')).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel('A on the next day').check();
  await expect(page).toHaveURL(/lag=1/);
  await page.reload();
  await expect(page.getByText(`On the day after ${b} was up, ${a} was up 33.3%`)).toBeVisible();
  await expect(page.getByRole('definition').filter({ hasText: 'no data' })).toBeVisible();
  await page.getByRole('button', { name: 'Swap' }).click();
  await expect(page.getByText(`On the day after ${a} was up, ${b} was up 100.0%`)).toBeVisible();

  for (const name of [a, b]) await remove(page, name);
  await expect(page.getByText('Choose two series above')).toBeVisible();
});

test('a ticker is asked for only on a click, and a failure leads to the file route', async ({ signIn }) => {
  const { page } = await signIn('trader');
  const asked: unknown[] = [];
  await page.route('**/api/v1/series/tickers', (route) => {
    asked.push(route.request().postDataJSON());
    const error = { code: 'rate_limited', field: 'symbol', message: 'symbol: Yahoo Finance is limiting requests.' };
    return route.fulfill({ status: 429, json: { error } });
  });
  await page.goto(TOOL);
  await page.getByRole('button', { name: 'Add a ticker' }).click();
  await page.getByLabel('Ticker symbol').pressSequentially('SPY');
  await page.getByRole('button', { name: 'Fetch' }).click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Yahoo Finance is limiting requests.');
  expect(asked).toEqual([{ symbol: 'SPY' }]);
  await page.getByRole('button', { name: 'Choose a price file' }).click();
  await expect(page.getByRole('dialog', { name: 'Add a price file' })).toBeVisible();
  await expectAccessible(page);
});

test('the built server fetches a ticker from the stand-in', async ({ signIn }) => {
  test.skip(Boolean(process.env.E2E_URL), 'A desk that is already running would ask the real Yahoo');
  const { page } = await signIn('trader');
  await page.goto(TOOL);
  await page.getByRole('button', { name: 'Add a ticker' }).click();
  await page.getByLabel('Ticker symbol').fill('spy');
  await page.getByRole('button', { name: 'Fetch' }).click();
  await expect(page.getByText('Saved SPY: 4 prices from its Adj Close column.')).toBeVisible();
  await remove(page, 'SPY');
});

test('strategies are held against the benchmark and against each other', async ({ signIn, api }) => {
  const { page } = await signIn();
  const [market, long, short] = [unique('Index'), unique('Long'), unique('Short')];
  const ids = [];
  for (const [name, sign] of [
    [long, 1],
    [short, -1],
  ] as const) {
    ids.push((await api('POST', '/strategies', { name })).id);
    for (const [index, pnl] of [5, 5, -5, 5].entries()) {
      const closedAt = `2024-03-0${5 + index}T12:00:00`;
      await api('POST', '/trades', { strategy: name, stage: 'paper', pnl: String(sign * pnl), closedAt });
    }
  }
  const { series } = await api('GET', '/series');
  const earlier = series.find(({ isBenchmark }: { isBenchmark: boolean }) => isBenchmark);
  try {
    await page.goto(TOOL);
    await addFile(page, market, [10, 11, 12, 13, 12]);
    const row = page.getByRole('listitem').filter({ hasText: market });
    await row.getByRole('button', { name: 'Use as the desk’s benchmark' }).click();
    await expect(row.getByText('Benchmark', { exact: true })).toBeVisible();

    await page.goto(`/strategies/${ids[0]}?stage=paper`);
    const card = page.locator('section', { hasText: 'Does it only win when the market is up?' });
    await expect(card).toContainText('luck may explain');
    await expect(card).toContainText('2 of 3 days');
    await card.getByRole('link').click();
    await expect(page.getByText(`When ${market} was up, ${long} was up 66.7%`)).toBeVisible();
    await remove(page, market);
    await page.goto(`/strategies/${ids[0]}?stage=paper`);
    await expect(card).toContainText('The desk has no benchmark yet');
  } finally {
    if (earlier) await api('POST', `/series/${earlier.id}/benchmark`);
  }

  await page.goto(`/compare?ids=${ids}&stage=paper&to=2024-03-07`);
  const pair = page.locator('section', { hasText: 'Do these two win on the same days?' });
  await expect(pair).toContainText(`${long} won when ${short} lost100.0%2 of 2 days`);
});

test('Cancel gives up a fetch that is under way', async ({ signIn }) => {
  const { page } = await signIn();
  await page.route('**/api/v1/series/tickers', () => undefined);
  await open(page, '/workbench/co-movement');
  await page.getByRole('button', { name: 'Add a ticker' }).click();
  await page.getByLabel('Ticker symbol').fill('spy');
  await Promise.all([page.waitForRequest('**/series/tickers'), page.getByRole('button', { name: 'Fetch' }).click()]);
  const givenUp = page.waitForEvent('requestfailed', (request) => request.url().endsWith('/tickers'));
  await page.getByRole('button', { name: 'Cancel' }).click();
  expect((await givenUp).failure()?.errorText).toContain('ABORTED');
});
