import type { Page } from '@playwright/test';
import { expect, expectAccessible, open, test, unique } from './desk';

const openBoard = (page: Page, search: string) => open(page, `/?${new URLSearchParams({ search })}`);
const rowOf = (page: Page, name: string) => page.getByRole('row').filter({ hasText: name });
const names = (page: Page) => page.locator('[data-row-link]');

test('110 wins in 200, sent through the API, reach an open board with the reference figures', async ({
  api,
  signIn,
}) => {
  const { name } = await api('POST', '/strategies', { name: unique('Gap fade') });
  const { page } = await signIn('viewer');
  await openBoard(page, name);
  const row = rowOf(page, name);
  await expect(row).toContainText('No live trades yet');

  for (let trade = 0; trade < 200; trade++)
    await api('POST', '/trades', { strategy: name, pnl: trade < 110 ? '1' : '-1' });

  await expect(row.getByRole('cell')).toContainText([
    '55.0% 110-90-0',
    '53.3% [47.7%, 58.9%]',
    '50.0%',
    '87.6%',
    '92.1%',
    '+20.00 USD',
    'Too early',
  ]);
  await page.getByRole('radio', { name: 'Flat' }).check();
  await expect(row.getByRole('cell')).toContainText(['55.0% 110-90-0', '55.0% [48.1%, 61.7%]', '87.6%', '92.1%']);
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await expectAccessible(page);

  await page.setViewportSize({ width: 1024, height: 768 });
  await expect(row.getByRole('img', { name: 'Break-even is 50.0%' })).toBeVisible();
  const board = page.getByRole('group', { name: 'Leaderboard' });
  expect(await board.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});

test('a trade logged by keyboard alone in one browser reorders the board in another', async ({ api, signIn }) => {
  const group = unique('Pair');
  const [first, second] = [`${group} alpha`, `${group} bravo`];
  for (const name of [first, second]) {
    await api('POST', '/strategies', { name });
    await api('POST', '/trades', { strategy: name, outcome: 'win' });
  }
  const { page: watcher } = await signIn('viewer');
  const { page: logger } = await signIn();
  await openBoard(watcher, group);
  await openBoard(logger, group);
  await expect(names(watcher)).toHaveText([first, second]);

  await logger.keyboard.press('l');
  await logger.keyboard.type(`${group} br`);
  await expect(logger.getByRole('option', { name: second })).toBeVisible();
  await logger.keyboard.press('Enter');
  await logger.keyboard.type('250\n');

  await expect(names(watcher)).toHaveText([second, first]);
  await expect(rowOf(watcher, second)).toContainText('+250.00 USD');
  await expect(rowOf(watcher, first)).not.toContainText('USD');
});

test('filters are kept in the address', async ({ api, signIn }) => {
  const { page, id: ownerId } = await signIn('trader');
  const group = unique('Filter');
  const mine = await api('POST', '/strategies', { name: `${group} mine`, ownerId });
  const paused = await api('POST', '/strategies', { name: `${group} paused` });
  await api('PATCH', `/strategies/${paused.id}`, { status: 'paused', reason: 'Thin market' });
  await api('POST', '/trades', { strategy: mine.name, pnl: '5', stage: 'paper' });
  await openBoard(page, '');

  await page.getByLabel('Search strategies').fill(group);
  await expect(names(page)).toHaveText([mine.name, paused.name]);
  await expect(page.getByRole('link', { name: '1 paper trade' })).toHaveAttribute(
    'href',
    `/strategies/${mine.id}?stage=paper`,
  );
  await page.getByLabel('Status').selectOption('paused');
  await expect(names(page)).toHaveText([paused.name]);
  await page.getByLabel('Owner').selectOption(ownerId);
  await expect(page.getByText('No strategy matches')).toBeVisible();
  await page.getByLabel('Status').selectOption('');
  await page.getByRole('radio', { name: 'Paper' }).check();
  await page.getByRole('button', { name: 'Shrunk hit rate' }).click();
  await expect
    .poll(() => Object.fromEntries(new URL(page.url()).searchParams))
    .toEqual({ search: group, owner: ownerId, stage: 'paper', sort: 'shrunk' });

  await page.reload();
  await expect(names(page)).toHaveText([mine.name]);
  await expect(rowOf(page, mine.name)).toContainText('1-0-0');
  await expect(page.getByLabel('Sort by')).toHaveValue('shrunk');
});

test('strategies with no trade in the stage are folded away', async ({ api, signIn }) => {
  const { page, id: ownerId } = await signIn('trader');
  const [traded, idle] = [unique('Traded'), unique('Idle')];
  for (const name of [traded, idle]) await api('POST', '/strategies', { name, ownerId });
  await api('POST', '/trades', { strategy: traded, pnl: '5' });
  await open(page, `/?owner=${ownerId}`);
  await expect(names(page)).toHaveText([traded]);
  await expect(page.getByText('1 strategy has no live trades')).toBeVisible();
  await page.getByRole('button', { name: 'Show it' }).click();
  await expect(names(page)).toHaveText([traded, idle]);

  await open(page, `/?owner=${ownerId}&stage=paper`);
  await expect(page.getByText('2 strategies have no paper trades')).toBeVisible();
});

test('a board that has lost its connection says so, then reconnects and catches up', async ({ api, signIn }) => {
  const { name } = await api('POST', '/strategies', { name: unique('Outage') });
  const { page } = await signIn('viewer');
  await page.route('**/api/v1/live', (route) => route.fulfill({ status: 502 }));
  await page.goto(`/?search=${name}`);
  await expect(page.getByText('these figures may be out of date')).toBeVisible();

  await api('POST', '/trades', { strategy: name, outcome: 'loss' });
  await page.unroute('**/api/v1/live');

  await expect(rowOf(page, name)).toContainText('0-1-0');
  await expect(page.getByText('these figures may be out of date')).toBeHidden();
});

test('a head creates a strategy with what it is judged by', async ({ api, signIn }) => {
  const { page, id: ownerId } = await signIn();
  const taken = await api('POST', '/strategies', { name: unique('Taken') });
  const name = unique('Trend');
  await openBoard(page, taken.name);
  await page.getByRole('button', { name: 'New strategy' }).click();
  await page.getByLabel('Pinned break-even').fill('33.3');
  await page.getByLabel('Worst day').fill('2,500');
  await page.getByLabel('Name', { exact: true }).fill(taken.name);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.keyboard.press('Enter');
  await page.waitForURL(/strategies\/\d+/);
  expect(await api('GET', new URL(page.url()).pathname)).toMatchObject({
    name,
    ownerId,
    breakEven: 0.333,
    worstDay: '2500',
  });
});

test('signing out in one tab sends the other to the sign-in page', async ({ api, signIn }) => {
  const { page } = await signIn('viewer');
  const other = await page.context().newPage();
  await openBoard(other, 'carry');
  await openBoard(page, 'carry');
  await page.getByRole('button', { name: 'Account menu' }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(page).toHaveURL(/\/sign-in/);

  await api('POST', '/strategies', { name: unique('Unseen') });
  await expect(other).toHaveURL(`/sign-in?next=${encodeURIComponent('/?search=carry')}`);
});
