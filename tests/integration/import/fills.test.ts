import { beforeEach, expect, test } from 'vitest';
import type { ImportReport } from '../../../lib/contracts/imports';
import { database } from '../../../lib/db/database';
import { MACHINE_OWNER } from '../../../lib/domain/permissions';
import { verifyTallies } from '../../../lib/services/ledger/verify';
import { seededRandom } from '../../../lib/stats/random';
import { person, type Person } from '../../support/api';
import { useFreshDesk } from '../../support/database';
import { addStrategy, correctTrade, voidTrade } from '../../support/desk';
import { csv, importText, questionsFor, records, tradesOf, undoImport } from '../../support/import';

useFreshDesk();
let head: Person;
beforeEach(async () => {
  head = await person('head');
});

type Row = [second: number, quantity: number, price: number, symbol?: string, ...rest: string[]];

const FLAT = { heldBefore: { '*': '0' } };
const timeOf = (second: number) => new Date(Date.UTC(2025, 0, 6, 15) + 1000 * second).toISOString();

/** Each fill costs 1. MESH5 is worth 5 a point. */
function fills(rows: Row[], ...columns: string[]) {
  return csv(
    ['Time,Symbol,Side,Quantity,Price,Commission', ...columns].join(),
    ...rows.map(([second, quantity, price, symbol = 'MESH5', ...rest]) =>
      [timeOf(second), symbol, quantity > 0 ? 'Buy' : 'Sell', Math.abs(quantity), price, 1, ...rest].join(),
    ),
  );
}

const bringIn = (rows: Row[], options = {}) => importText(head, fills(rows), { ...FLAT, ...options });
const results = async (report: ImportReport) => (await tradesOf(head, report)).map(({ pnl }) => pnl);
const openIn = async ({ strategies }: ImportReport) =>
  (await head.call('GET /api/v1/strategies/{id}/open', { params: { id: strategies[0].id! } })).open;

async function expectVerified() {
  const { discrepancies, fillDiscrepancies } = await verifyTallies(MACHINE_OWNER);
  expect([discrepancies, fillDiscrepancies]).toEqual([[], undefined]);
}

test('a fill through zero closes one trade and opens the next, sharing its fee', async () => {
  const report = await bringIn([
    [0, 1, 100],
    [1, -4, 110],
    [2, 3, 108],
  ]);
  expect(await results(report)).toEqual(['48.75', '28.25']);
  const [, { id }] = await tradesOf(head, report);
  expect(await head.call('GET /api/v1/trades/{id}/fills', { params: { id } })).toMatchObject({
    pointValue: '5',
    fills: [
      { quantity: '-3', fee: '0.75', isShared: true },
      { quantity: '3', price: '108' },
    ],
  });
});

test.each([1, 2, 3, 4, 5, 6])('overlapping cuts of history %i, in any order, equal the whole', async (seed) => {
  const random = seededRandom(seed);
  const upTo = (count: number) => Math.floor(random() * count);
  const history: Row[] = [];
  let [second, position] = [0, 0];
  // The last is long enough to need several pages.
  const length = seed === 6 ? 1300 : 60;
  while (history.length < length || position !== 0) {
    // Three at most share a second, so that files which overlap by three rows cannot be read in two ways.
    if (random() < 0.6 || history.at(-3)?.[0] === second) second += 1 + upTo(2) * 3000;
    const quantity = history.length >= length || random() < 0.2 ? -position || 1 : [-2, -1, 1, 1][upTo(4)];
    history.push([second, quantity, 100 + upTo(2), 'MESH5', `E${history.length}`]);
    position += quantity;
  }
  const textOf = (rows: Row[]) => {
    const listed = random() < 0.5 ? rows : rows.toReversed();
    return seed % 2 ? fills(listed, 'Execution ID') : fills(listed.map((row) => row.slice(0, 4) as Row));
  };
  const tradesIn = async (report: ImportReport) =>
    database().read.entry.findMany({
      where: { strategyId: report.strategies[0].id!, reversal: null },
      select: { externalId: true, openedAt: true, pnl: true, side: true },
      orderBy: { externalId: 'asc' },
    });
  const whole = await importText(head, textOf(history), { strategy: 'Whole' });
  const cashFlow = history.reduce((sum, [, quantity, price]) => sum - 5 * quantity * price - 1, 0);
  expect(whole.netPnl).toEqual({ USD: String(cashFlow) });

  const cuts = [0, ...[1, 2, 3].map((part) => (part * length) / 4 + upTo(6)), history.length];
  const pieces = cuts
    .slice(1)
    .map((end, at) => ({ rows: history.slice(cuts[at], end + 3 + upTo(5)), order: random() }));
  const reports: ImportReport[] = [];
  for (const { rows } of pieces.sort((x, y) => x.order - y.order))
    reports.push(await importText(head, textOf(rows), { ...FLAT, allowCopies: true }));
  expect(await tradesIn(reports[0])).toEqual(await tradesIn(whole));
  expect(await openIn(reports[0])).toEqual([]);

  for (const report of reports) {
    await undoImport(head, report);
    await expectVerified();
  }
  expect(Object.keys(await records(head))).toEqual(['Whole']);
});

test('an earlier file replaces round trips, and its undo brings them back', async () => {
  const later = await bringIn([
    [10, -1, 110],
    [20, 1, 105],
    [30, -1, 107],
  ]);
  expect(await results(later)).toEqual(['23']);
  const earlier = await bringIn([[0, 1, 100]]);
  expect([await results(later), await openIn(later)]).toEqual([['48', '8'], []]);
  await undoImport(head, earlier);
  expect(await results(later)).toEqual(['23']);
  expect(await openIn(later)).toMatchObject([{ quantity: '-1', averagePrice: '107', openedAt: timeOf(30) }]);
});

test.each([
  ['voided', ['48']],
  ['kept', ['48', '20']],
])('a corrected trade whose fills an earlier file takes is asked about, and %s', async (fate, expected) => {
  const later = await bringIn([
    [10, -1, 110],
    [20, 1, 105],
  ]);
  await correctTrade(head, (await tradesOf(head, later))[0], { pnl: '20' });
  expect(await questionsFor(head, fills([[0, 1, 100]]), FLAT)).toMatchObject([
    { option: 'allowCopies', text: expect.stringContaining('MESH5, closed 6 Jan 2025') },
  ]);
  if (fate === 'voided') await voidTrade(head, (await tradesOf(head, later))[0]);
  await bringIn([[0, 1, 100]], { allowCopies: fate === 'kept' });
  expect(await results(later)).toEqual(expected);
  await expectVerified();
});

test("an account's next file finds its position under another name, and after a merge", async () => {
  const send = (fileName: string, row: Row) =>
    importText(head, fills([row], 'Account'), { ...FLAT, strategy: undefined, fileName });
  const first = await send('Monday.csv', [0, 2, 100, 'MESH5', 'A1']);
  await send('Tuesday.csv', [10, -1, 101, 'MESH5', 'A1']);
  const id = first.strategies[0].id!;
  await addStrategy(head, 'Heir');
  await head.call('POST /api/v1/strategies/{id}/merge', { params: { id }, body: { into: 'Heir', reason: 'One idea' } });
  await send('Wednesday.csv', [20, -1, 102, 'MESH5', 'A1']);
  expect(await records(head)).toEqual({ Heir: '1-0-0 12 USD' });
});

test('imports of one account at the same moment lose nothing', async () => {
  await bringIn([[0, 2, 100]]);
  await Promise.all([bringIn([[10, -1, 101]]), bringIn([[20, -1, 102]])]);
  expect(await records(head)).toEqual({ S: '1-0-0 12 USD' });
});

test('asks at once about a point value, a leftover and an expiry, and remembers the value until an undo', async () => {
  const put = 'SPY250117P00500000';
  const text = fills([
    [0, 1, 10, 'QQZH5'],
    [1, -1, 12, 'QQZH5'],
    [2, -1, 100],
    [3, 2, 1.5, put],
  ]);
  const questions = await questionsFor(head, text);
  expect(questions.map(({ option }) => option)).toEqual(['pointValue', 'heldBefore', 'expiredAt']);
  const pointValue = { [questions[0].blank!.key]: '7' };
  const report = await importText(head, text, { pointValue, heldBefore: { MESH5: '1' }, expiredAt: { [put]: '0' } });
  expect([await results(report), report.setAside, report.open]).toEqual([['12', '-301'], 1, []]);

  const next = fills([
    [50, 1, 10, 'QQZH5'],
    [51, -1, 11, 'QQZH5'],
  ]);
  expect((await importText(head, next, { strategy: 'T', dryRun: true })).netPnl).toEqual({ USD: '5' });
  await undoImport(head, report);
  expect(await questionsFor(head, next)).toMatchObject([{ option: 'pointValue' }]);
});

test("asks where the file's own realised P&L disagrees, or its fills may be stored ones grouped by order", async () => {
  const stated = fills(
    [
      [0, 1, 100, 'MESH5', '0'],
      [1, -1, 110, 'MESH5', '500'],
    ],
    'Realized P&L',
  );
  expect(await questionsFor(head, stated, { mapping: { 'Realized P&L': 'realised_pnl' } })).toMatchObject([
    { option: 'acceptTotal' },
  ]);
  await bringIn([
    [0, 1, 100],
    [0, 1, 101],
    [9, -2, 110],
  ]);
  expect(
    await questionsFor(
      head,
      fills([
        [0, 2, 100.5],
        [9, -2, 110],
      ]),
    ),
  ).toMatchObject([{ option: 'lookAlikes' }]);
});

test("a platform's closed lots and its fills are not counted twice", async () => {
  const lots = csv(
    'symbol,buyFillId,sellFillId,qty,pnl,boughtTimestamp,soldTimestamp',
    'MESH5,1,3,1,$50.00,01/07/2025 00:00:00,01/07/2025 00:05:00',
    'MESH5,2,3,1,$45.00,01/07/2025 00:01:00,01/07/2025 00:05:00',
  );
  const executions = csv(
    '_timestamp,_tickSize,Fill ID,Order ID,Timestamp,Account,B/S,Quantity,Price,Contract,Product,commission',
    ...[
      [0, 1, 'Buy,1,100'],
      [60, 2, 'Buy,1,101'],
      [300, 3, 'Sell,2,110'],
    ].map(
      ([second, id, deal]) => `${timeOf(Number(second))},0.25,${id},${id},01/07/2025 00:00:00,A1,${deal},MESH5,MES,1`,
    ),
  );
  await importText(head, lots);
  expect(await questionsFor(head, executions)).toMatchObject([{ option: 'lookAlikes' }]);
  expect(await questionsFor(head, executions, { strategy: 'T' })).toMatchObject([{ option: 'strategy' }]);
  await importText(head, executions, { lookAlikes: 'skip' });
  expect(await records(head)).toEqual({ S: '2-0-0 95 USD' });
  await expectVerified();
});

test('verify finds a trade that its fills do not give', async () => {
  await bringIn([
    [0, 1, 100],
    [1, -1, 110],
  ]);
  await database().write(({ db }) => db.fillPage.deleteMany());
  expect((await verifyTallies(MACHINE_OWNER)).fillDiscrepancies).toMatchObject([{ symbol: 'MESH5', trades: 1 }]);
});
