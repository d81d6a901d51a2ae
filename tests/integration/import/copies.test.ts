import { beforeEach, describe, expect, test } from 'vitest';
import { person, type Person } from '../../support/api';
import { useFreshDesk } from '../../support/database';
import { changeStrategy } from '../../support/desk';
import { csv, importText, likelyAnswers, questionsFor, records, undoImport } from '../../support/import';

useFreshDesk();
let head: Person;
beforeEach(async () => {
  head = await person('head');
});

const numbers = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, at) => first + at);
const hour = (count: number) => new Date(Date.UTC(2024, 0, 1, count, 7)).toISOString().slice(0, 16).replace('T', ' ');
const named = (fileName: string, options = {}) => ({ strategy: undefined, fileName, ...options });

// In each of these, trade n wins n.
const table = (trades: number[]) => csv('closed_at,pnl', ...trades.map((n) => `${hour(n)},${n}`));

function tradingView(trades: number[]) {
  const rows = trades.flatMap((n) => [
    `${n},Exit Long,X,${hour(2 * n + 1)},101,1,${n}`,
    `${n},Entry Long,L,${hour(2 * n)},100,1,${n}`,
  ]);
  return csv('Trade #,Type,Signal,Date/Time,Price USD,Contracts,Profit USD', ...rows);
}

function statement(account: number, trades: number[]) {
  const time = (count: number) => `${hour(count).replaceAll('-', '.')}:00`;
  const rows = [
    [`Account: ${account}`, 'Currency: USD'],
    ['Ticket', 'Open Time', 'Type', 'Size', 'Item', 'Close Time', 'Commission', 'Profit'],
    ...trades.map((n) => [5000 + n, time(2 * n), 'buy', 1, 'eurusd', time(2 * n + 1), '0.00', `${n}.00`]),
  ];
  return `<html><table>${rows.map((cells) => `<tr><td>${cells.join('</td><td>')}</td></tr>`).join('')}</table></html>`;
}

describe('a file that would start a strategy of its own name', () => {
  test('is offered the one that holds its earlier export', async () => {
    await importText(head, tradingView(numbers(1, 40)), named('Breakout_2025-03-01.csv'));
    const [later, options] = [tradingView(numbers(1, 57)), named('Breakout_2025-04-01.csv')];
    const questions = await questionsFor(head, later, options);
    expect(questions[0].text).toContain('"Breakout_2025-03-01" already holds 40 of the 57 trades');
    expect(likelyAnswers(questions)).toEqual([{ strategy: 'Breakout_2025-03-01' }]);
    const report = await importText(head, later, { ...options, ...likelyAnswers(questions)[0] });
    expect(report).toMatchObject({ added: 17, duplicates: 40 });
    expect(await records(head, 'backtest')).toEqual({ 'Breakout_2025-03-01': '57-0-0 1653 USD' });
  });

  test('can be kept as a copy, and is then not asked about again', async () => {
    await importText(head, table(numbers(1, 5)));
    await importText(head, table(numbers(1, 5)), named('Copy.csv', { allowCopies: true }));
    expect(await importText(head, table(numbers(1, 6)), named('Copy.csv'))).toMatchObject({ added: 1 });
    expect(await records(head)).toEqual({ S: '5-0-0 15 USD', Copy: '6-0-0 21 USD' });
  });

  test.each([
    ['the same file, after its strategy was renamed', numbers(1, 3000), {}],
    ['a file that overlaps by a few trades at its start', numbers(2997, 6000), {}],
    ['a short stretch from the middle', numbers(1500, 1501), {}],
    ['every hundredth trade', numbers(1, 30).map((n) => 100 * n), {}],
    ['the same times in another zone', numbers(1000, 1100), { timezone: 'Asia/Tokyo' }],
  ])('is asked about when it is %s', async (_, trades, options) => {
    await importText(head, table(numbers(1, 3000)), named('Export.csv'));
    await changeStrategy(head, { id: 1 }, { name: 'Carry' });
    const questions = await questionsFor(head, table(trades), named('Export.csv', options));
    expect(likelyAnswers(questions)).toEqual([{ strategy: 'Carry' }]);
  });

  test("is offered the holder's stage too", async () => {
    await importText(head, table(numbers(1, 5)), { stage: 'paper' });
    const questions = await questionsFor(head, table(numbers(1, 6)), named('Later.csv'));
    expect(likelyAnswers(questions)).toEqual([{ strategy: 'S', stage: 'paper' }]);
  });

  test('is asked about when it only adds the fees', async () => {
    await importText(head, table(numbers(1, 5)));
    const withFees = csv('closed_at,gross_pnl,fees', ...numbers(1, 5).map((n) => `${hour(n)},${n},0.5`));
    expect(likelyAnswers(await questionsFor(head, withFees, named('Fees.csv')))).toEqual([{ strategy: 'S' }]);
  });

  test('is offered namesakes in several currencies as one', async () => {
    const file = csv('closed_at,pnl,currency', ...numbers(1, 8).map((n) => `${hour(n)},${n},${n % 2 ? 'EUR' : 'USD'}`));
    await importText(head, file);
    expect(likelyAnswers(await questionsFor(head, file, named('Both.csv')))).toEqual([{ strategy: 'S' }]);

    await changeStrategy(head, { id: 1 }, { name: 'Europe' });
    const answers = likelyAnswers(await questionsFor(head, file, named('Both.csv')));
    expect(answers).toEqual([{ redirect: { 'Both (EUR)': 'Europe', 'Both (USD)': 'S (USD)' } }]);
    expect(await importText(head, file, named('Both.csv', answers[0]))).toMatchObject({ added: 0, duplicates: 8 });
  });

  test("is not offered someone else's strategy", async () => {
    await importText(await person('trader', 'owner'), table(numbers(1, 5)));
    const [question] = await questionsFor(await person('trader'), table(numbers(1, 5)), named('Mine.csv'));
    expect(question.text).toContain('It is not yours to write to, so ask owner');
    expect(question.choices).toEqual([{ label: 'Keep them in both', answer: { allowCopies: true } }]);
  });

  test('is not asked about trades that were undone', async () => {
    await importText(head, table([100]));
    await undoImport(head, await importText(head, table(numbers(1, 5))));
    expect(await importText(head, table(numbers(1, 5)), named('Again.csv'))).toMatchObject({ added: 5 });
  });
});

describe('coincidences', () => {
  const days = (result: (day: number) => string) =>
    csv('closed_at,outcome', ...numbers(1, 60).map((day) => `${hour(24 * day).slice(0, 10)},${result(day)}`));

  test.each([
    [
      'four equal trades in forty',
      table(numbers(1, 40)),
      csv('closed_at,pnl', ...numbers(1, 40).map((n) => `${hour(n)},${n <= 4 ? n : -n}`)),
    ],
    ['two equal trades where the records meet', table(numbers(1, 40)), table(numbers(39, 80))],
    ['daily outcomes that agree half the time', days((day) => (day % 2 ? 'win' : 'loss')), days(() => 'win')],
    ['one equal amount on one date', csv('closed_at,pnl', '2025-03-13,10'), csv('closed_at,pnl', '2025-03-13,10')],
    ["another account's copy of every trade", statement(111, numbers(1, 9)), statement(222, numbers(1, 9))],
  ])('raise nothing: %s', async (_, stored, file) => {
    await importText(head, stored);
    const report = await importText(head, file, named('Unrelated.csv'));
    expect(report.remarks.join()).not.toContain('already holds');
  });
});

describe('a strategy that was chosen', () => {
  test('gets only a remark for a variant of a backtest', async () => {
    await importText(head, tradingView(numbers(1, 40)), { strategy: 'Tight stop' });
    const report = await importText(head, tradingView(numbers(11, 50)), { strategy: 'Wide stop' });
    expect(report.added).toBe(40);
    expect(report.remarks.join()).toContain('"Tight stop" already holds 30 of the 40 trades');
  });

  test.each([named('Statement (1).htm'), { strategy: 'Chosen' }])(
    'is asked about for one live trade with the same account and ticket: %o',
    async (options) => {
      await importText(head, statement(111, numbers(1, 9)), named('Statement.htm'));
      const questions = await questionsFor(head, statement(111, numbers(9, 20)), options);
      expect(likelyAnswers(questions)).toEqual([{ strategy: 'Statement' }]);
    },
  );

  test('is asked about if it has been renamed, and the other strategies in the file stay where they are', async () => {
    const fileTo = (last: number) =>
      csv('strategy,closed_at,pnl', ...numbers(1, last).map((n) => `${n % 2 ? 'Odd' : 'Even'},${hour(n)},${n}`));
    await importText(head, fileTo(8), named('Desk.csv'));
    await changeStrategy(head, { id: 1 }, { name: 'Uneven' });
    const answers = likelyAnswers(await questionsFor(head, fileTo(10), named('Desk.csv')));
    expect(answers).toEqual([{ redirect: { Odd: 'Uneven' } }]);
    await importText(head, fileTo(10), named('Desk.csv', answers[0]));
    expect(await records(head)).toEqual({ Uneven: '5-0-0 25 USD', Even: '5-0-0 30 USD' });
  });
});
