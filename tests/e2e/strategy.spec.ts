import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible, test as base, unique } from './desk';

type Strategy = { id: number; name: string; path: string; tradeIds: number[] };

const test = base.extend<{ strategyWith: (trades: object[], settings?: object) => Promise<Strategy> }>({
  strategyWith: ({ api }, provide) =>
    provide(async (trades, settings = {}) => {
      const { id, name } = await api('POST', '/strategies', { name: unique('Record'), currency: 'USD', ...settings });
      const tradeIds = [];
      for (const trade of trades) tradeIds.push((await api('POST', '/trades', { strategy: name, ...trade })).id);
      return { id, name, path: `/strategies/${id}`, tradeIds };
    }),
});

const tradeRows = (page: Page) => page.getByRole('table', { name: 'Trades' }).locator('tbody tr');
const figure = (page: Page, label: string) => page.locator(`dt:text-is("${label}") + dd`).first();

const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();

/** Opens the Trades tab. The trades arrive only once the page's scripts are running. */
async function visit(page: Page, path: string) {
  await page.goto(`${path}${path.includes('?') ? '&' : '?'}tab=trades`);
  await expect(tradeRows(page).first().or(page.getByText('No trades at this stage'))).toBeVisible();
}

async function choose(page: Page, action: string, tradeId: number) {
  await page.getByRole('button', { name: `Actions for trade ${tradeId}` }).click();
  await page.getByRole('menuitem', { name: action }).click();
  return page.getByRole('dialog');
}

async function submit(dialog: Locator, reason: string) {
  await dialog.getByLabel('Reason').fill(reason);
  await dialog.getByLabel('Reason').press('Enter');
}

test('110 wins in 200 reads as the method says', async ({ signIn, strategyWith }) => {
  const { path } = await strategyWith(Array.from({ length: 200 }, (_, n) => ({ pnl: n % 20 < 11 ? '100' : '-100' })));
  const { page } = await signIn();
  await visit(page, path);
  await openTab(page, 'Overview');

  const answer = page.getByRole('heading', { name: 'It has made 2,000.00 USD over 200 trades, but it is too early' });
  await expect(figure(page, 'Shrunk hit rate')).toHaveText('53.3%');
  await expect(figure(page, 'Break-even')).toHaveText('50.0%');
  await expect(figure(page, 'P(edge)')).toHaveText('87.6%');
  await expect(page.getByText('92.1% with the flat prior')).toBeVisible();
  await expect(figure(page, 'Wins-losses-scratches')).toHaveText('110-90-0');
  await expect(figure(page, 'Net P&L')).toHaveText('+2,000.00 USD');
  const curves = (name: RegExp) => page.getByRole('img', { name }).locator('.recharts-line-curve');
  const [equity, posteriors] = [/^Cumulative .* \+2,000\.00 USD after 200 trades/, /^Posteriors/];
  await expect(curves(equity)).toHaveCount(1);
  await expect(curves(posteriors)).toHaveCount(2);
  await page.setViewportSize({ width: 1280, height: 800 });
  for (const part of [answer, page.getByRole('img', { name: equity }), page.getByRole('img', { name: posteriors })])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await openTab(page, 'The maths');
  await expect(page).toHaveURL(/tab=maths/);
  await expect(page.getByRole('table', { name: 'Priors' }).locator('tbody td:nth-of-type(-n+2)')).toHaveText([
    ...['Beta(50, 50)', 'Beta(1, 1)'],
    ...['Beta(160, 140)', 'Beta(111, 91)'],
    ...['53.3%', '55.0%'],
    ...['47.7% to 58.9%', '48.1% to 61.7%'],
    ...['87.6%', '92.1%'],
  ]);
  await expect(page.getByText('66.7% of its weight on the record’s 55.0%, and 33.3% on')).toBeVisible();

  // The desk's prior and its posterior join these four once the shared desk has ten strategies.
  await expect(curves(/^Priors and posteriors/).nth(3)).toBeAttached();
  await expect(curves(/^Shrunk hit rate .* is now 53\.3%/)).toHaveCount(2);
  await expect(curves(/^P\(edge\) .* is now 87\.6%.* is now 92\.1%/)).toHaveCount(2);
  await expectAccessible(page);

  await page.setViewportSize({ width: 390, height: 844 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('a seller of options is held to its own break-even, with the plain figures beside', async ({
  signIn,
  strategyWith,
}) => {
  const { path } = await strategyWith(Array.from({ length: 310 }, (_, n) => ({ pnl: n < 272 ? '150' : '-1550' })));
  const { page } = await signIn('viewer');
  await page.goto(path);
  await expect(page.getByRole('heading', { name: 'It has lost 18,100.00 USD over 310 trades' })).toBeVisible();
  await expect(figure(page, 'Break-even')).toHaveText('91.0%');
  await expect(figure(page, 'Shrunk hit rate')).toHaveText('88.5%');
  await expect(figure(page, 'P(edge)')).toHaveText('5.5%');
  await expect(figure(page, 'Maximum drawdown')).toHaveText('58,900.00 USD');

  await page.goto(`${path}?tab=maths`);
  const plain = page.getByRole('table', { name: 'Against a plain 50%' }).getByRole('cell');
  await expect(plain).toContainText([
    'Beta(50, 50)',
    'Beta(1, 1)',
    'Beta(322, 88)',
    'Beta(273, 39)',
    '>99.9%',
    '>99.9%',
  ]);
});

test('the answer explains scratches and positions, and keeps the stages apart', async ({ signIn, strategyWith }) => {
  const { path } = await strategyWith([
    { pnl: '30', positionId: 'A' },
    { pnl: '-10', positionId: 'A' },
    { pnl: '0' },
    { pnl: '0', stage: 'paper' },
  ]);
  const { page } = await signIn();
  await visit(page, path);
  await openTab(page, 'Overview');
  await expect(figure(page, 'Shrunk hit rate')).toHaveText('50.5%');
  // Beta(2, 1) has the distribution function x², so 1 - 0.25 of it is above a half.
  await expect(page.getByText('75.0% with the flat prior')).toBeVisible();
  await expect(
    page.getByText('The 3 trades make 2 positions, and a position counts once. 1 scratch counts as neither'),
  ).toBeVisible();

  await page.getByRole('radio', { name: 'Paper 1' }).check();
  await expect(page.getByText('No wins or losses yet, so there is no evidence either way.')).toBeVisible();
  await expect(page).toHaveURL(/stage=paper/);
  await page.getByRole('radio', { name: 'Backtest 0' }).check();
  await expect(page.getByText('No backtest trades yet')).toBeVisible();
});

test('a trade is corrected, moved and voided, and its history tells all of it', async ({ signIn, strategyWith }) => {
  const from = await strategyWith([{ pnl: '120', closedAt: '2025-03-03T14:30:15.250Z', symbol: 'ES' }]);
  const to = await strategyWith([]);
  const [id] = from.tradeIds;
  const { page, name } = await signIn();
  await visit(page, from.path);

  const dialog = await choose(page, 'Correct', id);
  await submit(dialog, 'Wrong sign');
  await expect(dialog.getByRole('alert')).toHaveText('Nothing has been changed.');
  await dialog.getByLabel('Net P&L').fill('(120)');
  await expectAccessible(page);
  const sent = page.waitForRequest(/\/correct$/);
  await submit(dialog, 'Wrong sign');
  expect((await sent).postDataJSON()).toEqual({ pnl: '-120', revision: id, reason: 'Wrong sign' });
  await expect(figure(page, 'Wins-losses-scratches')).toHaveText('0-1-0');
  await expect(tradeRows(page)).toContainText('Changed');
  await expect(page.getByRole('button', { name: `Actions for trade ${id}` })).toBeFocused();

  await choose(page, 'Move', id);
  await dialog.getByRole('combobox', { name: 'Strategy' }).fill(to.name);
  await dialog.getByRole('option', { name: to.name }).click();
  await dialog.getByRole('radio', { name: 'Paper' }).check();
  await submit(dialog, 'Wrong book');
  await expect(page.getByText('No trades at this stage')).toBeVisible();

  await visit(page, `${to.path}?stage=paper`);
  await expect(figure(page, 'Net P&L')).toHaveText('-120.00 USD');
  await submit(await choose(page, 'Void', id), 'Never filled');
  await expect(page.getByText('No trades at this stage')).toBeVisible();

  await page.getByRole('radio', { name: 'Removed' }).check();
  await page.getByRole('button', { name: `History of trade ${id}` }).click();
  await expect(dialog.getByRole('listitem')).toHaveText([
    /^Logged.*\+120\.00 USD.*with an API token/,
    new RegExp(
      `^CorrectedNet P&L from \\+120.00 USD to -120.00 USDOutcome from Win to Loss${name}, in the browser.*Wrong sign`,
    ),
    new RegExp(`^MovedStrategy from ${from.name} to ${to.name}Stage from Live to Paper${name}.*Wrong book`),
    new RegExp(`^Voided${name}.*Never filled`),
  ]);
  await expectAccessible(page);
});

test('Removed says what happened to each trade, and leaves nothing behind under Current', async ({
  api,
  signIn,
  strategyWith,
}) => {
  const from = await strategyWith([{ pnl: '1' }, { pnl: '2' }, { pnl: '3' }]);
  const to = await strategyWith([]);
  const [voided, moved] = from.tradeIds;
  const move = async (id: number, revision: number, strategy: string) =>
    (await api('POST', `/trades/${id}/move`, { revision, strategy, reason: 'Wrong book' })).current.revision;
  const revision = await move(voided, await move(voided, voided, to.name), from.name);
  await api('POST', `/trades/${voided}/void`, { revision, reason: 'Never filled' });
  await move(moved, moved, to.name);
  const { page } = await signIn();
  await visit(page, from.path);

  for (let round = 0; round < 2; round++) {
    await page.getByRole('radio', { name: 'Removed' }).check();
    await expect(tradeRows(page)).toHaveText([
      new RegExp(`Moved to ${to.name} \\(live\\).*Wrong book`),
      /Voided.*Never filled/,
    ]);
    await expect(page.getByRole('link', { name: to.name })).toHaveAttribute('href', to.path);
    await page.getByRole('radio', { name: 'Current' }).check();
    await expect(tradeRows(page)).toHaveText([/\+3\.00/]);
  }
});

test('moving part of a position offers the whole', async ({ signIn, strategyWith }) => {
  const { path, tradeIds } = await strategyWith(['30', '-10', '-5'].map((pnl) => ({ pnl, positionId: 'A' })));
  const { page } = await signIn();
  await visit(page, path);
  const dialog = await choose(page, 'Move', tradeIds[2]);
  await expect(dialog.getByRole('radio', { name: 'Move the whole position: 3 trades' })).toBeChecked();
  await expectAccessible(page);
  await dialog.getByRole('radio', { name: 'Move only this trade' }).check();
  await dialog.getByRole('radio', { name: 'Backtest' }).check();
  await submit(dialog, 'Simulated');
  await expect(tradeRows(page)).toHaveCount(2);

  await choose(page, 'Move', tradeIds[1]);
  await expect(dialog.getByRole('radio', { name: 'Move the whole position: 2 trades' })).toBeChecked();
  await dialog.getByRole('radio', { name: 'Paper' }).check();
  await submit(dialog, 'Paper account');
  await expect(page.getByText('No trades at this stage')).toBeVisible();
  await visit(page, `${path}?stage=paper`);
  await expect(figure(page, 'Wins-losses-scratches')).toHaveText('1-0-0');
  await expect(figure(page, 'Net P&L')).toHaveText('+20.00 USD');
});

test('an amount can be corrected to a bare outcome, and a future time is refused', async ({ signIn, strategyWith }) => {
  const { path, tradeIds } = await strategyWith([{ pnl: '50' }]);
  const { page } = await signIn();
  await visit(page, path);
  const dialog = await choose(page, 'Correct', tradeIds[0]);
  await dialog.getByRole('radio', { name: 'Loss' }).check();
  await dialog.getByLabel('Closed').fill('2999-01-01T09:00');
  await submit(dialog, 'Amount unknown');
  await expect(dialog.getByLabel('Closed')).toHaveAccessibleDescription(/is in the future/);
  await dialog.getByLabel('Closed').fill('2025-03-03T09:00');
  await submit(dialog, 'Amount unknown');
  await expect(tradeRows(page)).toContainText(/3 Mar 2025, 09:00.*Loss.*No amount/);
});

test('of two people correcting one trade, the second is told and keeps their input', async ({
  signIn,
  strategyWith,
}) => {
  const { path, tradeIds } = await strategyWith([{ pnl: '10' }]);
  const [first, second] = [await signIn(), await signIn()];
  for (const [{ page }, pnl] of [
    [first, '20'],
    [second, '30'],
  ] as const) {
    await visit(page, path);
    await (await choose(page, 'Correct', tradeIds[0])).getByLabel('Net P&L').fill(pnl);
  }
  await submit(first.page.getByRole('dialog'), 'Statement');
  // The second page has refreshed behind its dialog, which must not take up the new revision.
  await expect(figure(second.page, 'Net P&L')).toHaveText('+20.00 USD');

  const dialog = second.page.getByRole('dialog');
  await submit(dialog, 'Broker');
  await expect(dialog.getByRole('alert')).toContainText(`${first.name} has already corrected this trade`);
  await expect(dialog.getByLabel('Net P&L')).toHaveValue('30');
  await visit(second.page, path);
  await expect(figure(second.page, 'Net P&L')).toHaveText('+20.00 USD');
});

test('paging shows each trade once, in either order', async ({ signIn, strategyWith }) => {
  const amounts = Array.from({ length: 30 }, (_, n) => `+${n + 1}.00`);
  const { path } = await strategyWith(amounts.map((pnl) => ({ pnl, closedAt: '2025-03-03T14:30:00Z' })));
  const { page } = await signIn();
  await visit(page, path);
  const shown = tradeRows(page).getByText(/^\+\d+\.00$/);
  const newest = [...amounts].reverse();

  await expect(shown).toHaveText(newest.slice(0, 25));
  await page.getByRole('button', { name: 'Next', exact: true }).click();
  await expect(shown).toHaveText(newest.slice(25));
  await expect(page.getByRole('button', { name: 'Next', exact: true })).toBeDisabled();
  await page.getByRole('button', { name: 'Previous' }).click();
  await expect(shown).toHaveText(newest.slice(0, 25));
  await page.getByRole('button', { name: 'Next', exact: true }).click();
  await page.getByRole('radio', { name: 'Oldest' }).check();
  await expect(shown).toHaveText(amounts.slice(0, 25));
});

test('a head sets what a strategy is judged by, and its owner cannot', async ({ signIn, strategyWith }) => {
  const [head, trader] = [await signIn(), await signIn('trader')];
  const { path, name } = await strategyWith([{ pnl: '100' }, { pnl: '2' }], { ownerId: trader.id });

  await visit(head.page, path);
  await head.page.getByRole('button', { name: 'Settings', exact: true }).click();
  await head.page.getByLabel('Pinned break-even').fill('40');
  await head.page.getByLabel('Scratch band').fill('$5');
  await expectAccessible(head.page);
  await submit(head.page.getByRole('dialog'), 'Pays 3 to 2');
  // Beta(2, 1) again: 1 - 0.4² is 0.84.
  await openTab(head.page, 'Overview');
  await expect(figure(head.page, 'Break-even')).toHaveText('40%');
  await expect(head.page.getByText('84.0% with the flat prior')).toBeVisible();

  await visit(trader.page, path);
  await trader.page.getByRole('button', { name: 'Settings', exact: true }).click();
  const dialog = trader.page.getByRole('dialog');
  for (const label of ['Owner', 'Pinned break-even', 'Scratch band', 'Worst day', 'Currency']) {
    await expect(dialog.getByLabel(label)).toBeDisabled();
  }
  await expect(dialog.getByRole('listitem').filter({ hasText: 'Break-even from own payoffs to 40%' })).toContainText(
    new RegExp(`${head.name}.*Pays 3 to 2`),
  );
  await dialog.getByLabel('Name').fill(`${name} renamed`);
  await dialog.getByRole('button', { name: 'Save settings' }).click();
  await expect(trader.page.getByRole('heading', { level: 1 })).toHaveText(`${name} renamed`);

  await head.page.getByRole('button', { name: 'Settings', exact: true }).click();
  await head.page.getByLabel('Pinned break-even').fill('');
  await submit(head.page.getByRole('dialog'), 'Let it follow the payoffs');
  await expect(head.page.getByText('Too few amounts, so taken as even')).toBeVisible();
});

test("saving one setting leaves another head's change to a second", async ({ api, signIn, strategyWith }) => {
  const { id, path } = await strategyWith([{ pnl: '10' }]);
  const { page } = await signIn();
  await visit(page, path);
  await page.getByRole('button', { name: 'Settings', exact: true }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Worst day').fill('500');
  await api('PATCH', `/strategies/${id}`, { breakEven: 0.4 });
  await expect(dialog).toContainText('Break-even from own payoffs to 40%');
  await submit(dialog, 'Risk limit');
  await expect(dialog).toBeHidden();
  expect(await api('GET', `/strategies/${id}`)).toMatchObject({ breakEven: 0.4, worstDay: '500' });
});

for (const role of ['viewer', 'trader'] as const) {
  test(`a ${role} who does not own the strategy can read history and change nothing`, async ({
    signIn,
    strategyWith,
  }) => {
    const { path } = await strategyWith([{ pnl: '10' }]);
    const { page } = await signIn(role);
    await visit(page, path);
    await expect(page.getByRole('main').getByRole('button')).toHaveText(['Settings', 'Export', 'History']);
    await page.getByRole('button', { name: 'Settings', exact: true }).click();
    await expect(page.getByRole('dialog').getByLabel('Name')).toBeDisabled();
    await expect(page.getByRole('button', { name: 'Save settings' })).toHaveCount(0);
  });
}
