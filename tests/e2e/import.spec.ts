import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible, open, test, unique } from './desk';

/** A file with no strategy column goes to a strategy of the file's name. */
async function choose(page: Page, name: string, lines: string[]) {
  await open(page, '/import');
  const buffer = Buffer.from(lines.join('\n'));
  await page.getByLabel('Choose a file').setInputFiles({ name: `${name}.csv`, mimeType: 'text/csv', buffer });
}

const importButton = (page: Page) => page.getByRole('button', { name: /^Import( [\d,]+ trades?)?$/ });
const figure = (page: Page, label: string) => page.locator(`dt:text-is("${label}") + dd`);
const pastImport = (page: Page, name: string) =>
  page.getByRole('list', { name: 'Imports' }).getByRole('listitem').filter({ hasText: name });

async function commit(page: Page) {
  await importButton(page).click();
  await expect(page.getByRole('button', { name: 'Import another file' })).toBeVisible();
}

async function boardRow(page: Page, name: string) {
  await open(page, `/?${new URLSearchParams({ search: name })}`);
  return page.getByRole('row').filter({ hasText: name });
}

async function download(link: Locator) {
  const [file] = await Promise.all([link.page().waitForEvent('download'), link.click()]);
  return readFileSync(await file.path(), 'utf8');
}

/** Tests share a desk, so each takes its own month, or its trades would be found in another's strategy. */
const twoTrades = (month: string) => ['closed_at,pnl', `${month}-01T10:00:00Z,30`, `${month}-02T10:00:00Z,-10`];

test('110 wins in 200 are imported, undone and imported again', async ({ signIn }) => {
  const name = unique('Gap fade');
  const rows = Array.from(
    { length: 200 },
    (_, trade) => `${new Date(Date.UTC(2024, 0, 1 + trade, 12)).toISOString()},${trade < 110 ? 1 : -1}`,
  );
  const lines = ['closed_at,pnl', ...rows];
  const reference = ['55.0% 110-90-0', '53.3%', '87.6%', '92.1%', '+20.00 USD'];
  const { page, name: trader } = await signIn('trader');

  await choose(page, name, lines);
  await expect(page.getByText(`This import will add 200 trades to “${name}”.`)).toBeVisible();
  await expect(page.getByRole('row', { name })).toContainText('50.0% → 92.1%');
  await expect(pastImport(page, name)).toHaveCount(0);
  await expectAccessible(page);
  await commit(page);
  await expect((await boardRow(page, name)).getByRole('cell')).toContainText(reference);

  await choose(page, name, lines);
  await expect(figure(page, 'Duplicates')).toHaveText('200');
  await expect(importButton(page)).toBeDisabled();
  await pastImport(page, name).getByRole('button', { name: 'Undo' }).click();
  await page.getByLabel('Reason').fill('Wrong account');
  await page.getByRole('button', { name: 'Undo import' }).click();
  await expect(pastImport(page, name)).toContainText(`Undone by ${trader}`);
  await expect(pastImport(page, name)).toContainText('Wrong account');
  await expect(figure(page, 'New')).toHaveText('200');
  await expect(await boardRow(page, name)).toHaveCount(0);

  await choose(page, name, lines);
  await commit(page);
  await expect((await boardRow(page, name)).getByRole('cell')).toContainText(reference);
});

test('dates that read two ways are asked about, and the answer changes without a second upload', async ({ signIn }) => {
  const { page } = await signIn();
  const uploads: string[] = [];
  page.on('request', (request) => request.url().includes('keepAs=') && uploads.push(request.url()));
  await choose(page, unique('Dates'), ['closed_at,pnl', '03/04/2024 12:00,5']);
  await expect(page.getByRole('region', { name: 'Questions' })).toContainText('03/04/2024');
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
  await expect(importButton(page)).toBeDisabled();

  await page.getByLabel('Day first').check();
  await page.getByRole('button', { name: 'Use this answer' }).click();
  await expect(figure(page, 'Dates covered')).toContainText('3 Apr 2024');
  await page.getByLabel('Month first').check();
  await commit(page);
  await expect(figure(page, 'Dates covered')).toContainText('4 Mar 2024');
  expect(uploads).toHaveLength(1);
});

test('unknown columns are mapped once and then remembered', async ({ signIn }) => {
  const { page } = await signIn();
  const takings = unique('Takings');
  await choose(page, unique('Mapped'), [`Wrapped up,${takings}`, '2024-03-01,12.50', '2024-03-02,-2.25']);
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(2);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Use these answers' }).click();
  await expect(figure(page, 'Net P&L')).toContainText('+10.25');
  await commit(page);

  await choose(page, unique('Mapped'), [`Wrapped up,${takings}`, '2024-04-01,7']);
  await expect(figure(page, 'Net P&L')).toContainText('+7.00');
  await expect(page.getByLabel(takings)).toBeHidden();
});

test('every question comes at once, and an answer can be changed', async ({ signIn }) => {
  const { page } = await signIn();
  const rows = ['2024-03-01,Trade,50,2,x', '2024-03-02,Trade,-20,2,x', '2024-03-03,Funding,-1,0,x'];
  await choose(page, unique('Asked'), [`Date,Type,Profit,Commission,${unique('Extra')}`, ...rows]);
  await expect(page.getByRole('region', { name: 'Questions' }).getByRole('group')).toHaveCount(2);
  await page.getByRole('button', { name: 'Use these answers' }).click();
  await expect(figure(page, 'Net P&L')).toHaveText('+26.00 USD');
  await expect(page.getByText('Amounts that name no currency are taken as USD.')).toBeVisible();

  await page.getByLabel('After: it is net already').check();
  await page.getByRole('textbox', { name: 'Currency' }).fill('eur');
  await expect(figure(page, 'Net P&L')).toHaveText('+30.00 EUR');
  await expectAccessible(page);
});

test('pasted rows that are refused stay in the box', async ({ signIn }) => {
  const { page } = await signIn();
  const text = 'closed_at,pnl,note\n2024-03-01,5,"never closed';
  await open(page, '/import');
  await page.getByLabel('Or paste rows').fill(text);
  await page.getByRole('button', { name: 'Preview pasted rows' }).click();
  await expect(page.getByText('has a quote that is not closed')).toBeVisible();
  await page.getByRole('button', { name: 'Edit the rows' }).click();
  await expect(page.getByLabel('Or paste rows')).toHaveValue(text);
});

test('pasted rows with unsigned amounts ask for the losses and for a strategy', async ({ signIn }) => {
  const { page } = await signIn();
  const name = unique('Pasted');
  await open(page, '/import');
  await page
    .getByLabel('Or paste rows')
    .fill(`Date\tP&L\tOutcome\t${unique('Extra')}\n2024-03-01\t100\tWin\tx\n2024-03-02\t40\tLoss\tx`);
  await page.getByRole('button', { name: 'Preview pasted rows' }).click();
  await page.getByRole('button', { name: 'Use these meanings' }).click();
  await expect(page.getByText('The pasted rows name no strategy')).toBeVisible();
  await expect(importButton(page)).toBeDisabled();

  await page.getByRole('combobox', { name: 'Strategy', exact: true }).fill(name);
  await commit(page);
  await expect((await boardRow(page, name)).getByRole('cell')).toContainText(['1-1-0', '+60.00 USD']);
});

test('remembered outcome words are shown, and can be changed', async ({ signIn }) => {
  const { page } = await signIn();
  const lines = [`Date,P&L,Outcome,${unique('Extra')}`, '2024-03-01,100,Win,x', '2024-03-02,40,Loss,x'];
  await choose(page, unique('First'), lines);
  await page.getByRole('button', { name: 'Use these meanings' }).click();
  await commit(page);

  await choose(page, unique('Second'), lines);
  await expect(page.getByLabel('“Loss” means')).toHaveValue('loss');
  await expect(figure(page, 'Net P&L')).toHaveText('+60.00 USD');
  await page.getByLabel('“Win” means').selectOption('loss');
  await expect(figure(page, 'Net P&L')).toHaveText('-140.00 USD');
});

test('bad rows hold the import up until they are left out', async ({ signIn }) => {
  const { page } = await signIn();
  await choose(page, unique('Faulty'), [...twoTrades('2024-02'), '2024-03-03T10:00:00Z,lots']);
  await expect(page.getByRole('list', { name: 'Rows that cannot be imported' })).toContainText('Line 4, pnl');
  await expect(importButton(page)).toBeDisabled();
  await expectAccessible(page);

  await page.getByLabel('Leave this row out').check();
  await commit(page);
  await expect(page.getByText('1 bad row')).toBeVisible();
  await expect(figure(page, 'Net P&L')).toContainText('+20.00');
  await expectAccessible(page);
});

test('a rounded copy of stored trades is asked about', async ({ signIn }) => {
  const { page } = await signIn();
  const name = unique('Rounded');
  await choose(page, name, ['closed_at,pnl', '2024-03-01T10:00:00Z,30.25']);
  await commit(page);
  await choose(page, name, ['closed_at,pnl', '2024-03-01T10:00:00Z,30', '2024-03-02T10:00:00Z,7']);
  const listed = page.getByRole('region', { name: 'Questions' });
  await expect(listed).toContainText(/Line 2: \+30\.00.*on record, \+30\.25/);
  await expect(importButton(page)).toBeDisabled();
  await expectAccessible(page);

  await page.getByLabel('Other trades').check();
  await page.getByRole('button', { name: 'Use this answer' }).click();
  await expect(importButton(page)).toHaveText('Import 2 trades');
  await page.getByLabel('The same trades').check();
  await expect(importButton(page)).toHaveText('Import 1 trade');
  await commit(page);
  await expect(await boardRow(page, name)).toContainText('+37.25');
});

test('a later export under another name is offered the strategy that holds its trades', async ({ signIn }) => {
  const { page } = await signIn();
  const name = unique('Export');
  const rows = [1, 2, 3, 4, 5].map((day) => `2023-07-0${day}T10:1${day}:07Z,${day}7.31`);
  await choose(page, name, ['closed_at,pnl', ...rows.slice(0, 4)]);
  await commit(page);
  await choose(page, `${name} (1)`, ['closed_at,pnl', ...rows]);
  await page.getByRole('button', { name: 'Use this answer' }).click();
  await expect(page.getByText(`This import will add 1 trade to “${name}”.`)).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'Strategy', exact: true })).toHaveValue(name);
});

test('a known id with new values is offered as a correction, which an undo reverses', async ({ signIn }) => {
  const { page } = await signIn();
  const name = unique('Restated');
  await choose(page, name, ['closed_at,pnl,external_id', '2024-05-01T10:00:00Z,30,A1']);
  await commit(page);
  await choose(page, name, ['closed_at,pnl,external_id', '2024-05-01T10:00:00Z,25,A1']);
  await expect(page.getByRole('list', { name: 'Changed rows' })).toContainText(/from \+30\.00.* to \+25\.00/);
  await expect(importButton(page)).toBeDisabled();
  await page.getByLabel('as corrections').check();
  await commit(page);

  // Until the history has reloaded, the only Undo is that of the first import.
  await expect(page.getByRole('button', { name: `Undo the import of ${name}` })).toHaveCount(3);
  await page
    .getByRole('button', { name: `Undo the import of ${name}` })
    .first()
    .click();
  await page.getByRole('button', { name: 'Undo import' }).click();
  await expect(page.getByText('This import has been undone')).toBeVisible();
  await pastImport(page, name).first().getByRole('link').click();
  await page.getByRole('tab', { name: 'Trades' }).click();
  await page.getByRole('table', { name: 'Trades' }).getByRole('button').first().click();
  await page.getByRole('menuitem', { name: 'History' }).click();
  await expect(page.getByRole('list', { name: 'History' }).getByRole('heading')).toHaveText([
    'Imported',
    'Corrected by an import',
    'Import undone',
  ]);
});

test('an answer that stops short is reported as unknown', async ({ signIn }) => {
  const { page } = await signIn();
  await choose(page, unique('Cut short'), twoTrades('2024-06'));
  await expect(importButton(page)).toBeEnabled();
  await page.route(
    ({ pathname, searchParams }) =>
      pathname === '/api/v1/imports' && searchParams.has('fileName') && !searchParams.has('dryRun'),
    (route) => route.fulfill({ body: '{"progress":{"done":0.5,"trades":1}}\n' }),
  );
  await importButton(page).click();
  await expect(page.getByText('the result is unknown')).toBeVisible();
});

test('a viewer sees the history without undo, and downloads the exports', async ({ signIn }) => {
  const name = unique('Exported');
  const { page: head } = await signIn();
  await choose(head, name, twoTrades('2024-07'));
  await commit(head);

  const { page } = await signIn('viewer');
  await open(page, '/import');
  await expect(pastImport(page, name)).toContainText('2 added');
  await expect(page.getByRole('main').getByRole('button', { name: /Undo|Preview/ })).toHaveCount(0);

  await pastImport(page, name).getByRole('link').click();
  await page.getByRole('tab', { name: 'Trades' }).click();
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  await expect(page.getByRole('menu')).toContainText('are not in a CSV of trades');
  const trades = await download(page.getByRole('menuitem', { name: 'This strategy' }));
  expect(
    trades
      .trimEnd()
      .split('\n')
      .map((line) => line.split(',')[2]),
  ).toEqual(['pnl', '30', '-10']);
  expect(trades[0]).toBe('\uFEFF');

  await boardRow(page, name);
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  const board = await download(page.getByRole('menuitem', { name: 'This leaderboard' }));
  expect(board.trimEnd().split('\n').slice(1)).toEqual([expect.stringMatching(`^\\d+,${name},.*,live,1,1,0,`)]);
});

test('two accounts are split, one into a strategy of a chosen name, with fees taken off', async ({ signIn }) => {
  const [one, other, chosen] = [unique('ACC'), unique('BCC'), unique('Opening drive')];
  const { page } = await signIn('trader');
  await choose(page, unique('Accounts'), [
    'Account,Contract,Paired Qty,P/L,Bought Timestamp,Sold Timestamp',
    `${one},MNQM2,2,40.00,03/14/2022 09:31:07,03/14/2022 09:45:11`,
    `${other},MNQM2,1,-15.00,03/15/2022 09:31:07,03/15/2022 09:45:11`,
  ]);
  await expect(page.getByText('This file holds 2 accounts.')).toBeVisible();
  await page.getByRole('radio', { name: 'By account' }).check();
  await page.getByLabel(`Strategy for ${one}`).fill(chosen);
  await page.getByLabel('Fee for MNQ').fill('0.5');
  await expect(figure(page, 'Net P&L')).toContainText('+22.00');
  await expectAccessible(page);
  await commit(page);
  await expect(await boardRow(page, chosen)).toContainText('+38');
});

test('fills are matched with a typed point value, and what is left open is shown', async ({ signIn }) => {
  const name = unique('Ladder');
  const { page } = await signIn('trader');
  await choose(page, name, [
    'Time,Symbol,Side,Quantity,Price,Commission',
    '2022-04-14 09:30:01,QQXM2,Buy,2,100.5,1',
    '2022-04-14 09:40:01,QQXM2,Sell,2,103.5,1',
    '2022-04-14 09:50:01,QQXM2,Sell,1,104.5,1',
  ]);
  const questions = page.getByRole('region', { name: 'Questions' });
  await questions.getByLabel('Point value of QQX').fill('10');
  await questions.getByRole('button').click();
  await questions.getByLabel('It started flat').check();
  await questions.getByRole('button').click();
  await expect(figure(page, 'Net P&L')).toContainText('+58.00');
  await commit(page);
  await page.getByRole('link', { name }).first().click();
  await expect(page.getByRole('table', { name: 'Open positions' })).toContainText('Short 1');
  await expect(page.getByRole('heading', { name: '1 position is still open' })).toBeVisible();
  await expectAccessible(page);
});

test('one answer for every contract settles each leftover position, except one answered by itself', async ({
  signIn,
}) => {
  const { page } = await signIn('trader');
  await choose(page, unique('Leftovers'), [
    'Time,Symbol,Side,Quantity,Price,Commission',
    '2022-06-14 09:30:01,AAPL,Buy,2,100.5,1',
    '2022-06-14 09:40:01,AAPL,Sell,1,103.5,1',
    '2022-06-14 09:50:01,MSFT,Buy,3,50.5,1',
    '2022-06-14 09:55:01,NVDA,Buy,4,20.5,1',
  ]);
  const questions = page.getByRole('region', { name: 'Questions' });
  await questions.getByLabel('It was short 4 before the file').check();
  await questions.getByLabel('Everything in the file started flat').first().check();
  await questions.getByRole('button', { name: 'Use these answers' }).click();
  await expect(page.getByRole('table', { name: 'Open positions' }).getByRole('row')).toHaveText([
    /Contract/,
    /AAPL/,
    /MSFT/,
  ]);
});
