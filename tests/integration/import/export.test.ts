import { beforeEach, describe, expect, test } from 'vitest';
import { person, type Person } from '../../support/api';
import { useFreshDesk } from '../../support/database';
import { database, setDatabase } from '../../../lib/db/database';
import { openDatabase } from '../../../lib/db/connection/open';
import { exportTrades } from '../../../lib/services/export/export-trades';
import { freshDatabaseUrl } from '../../support/scratch-databases';
import { addStrategy, logTrade } from '../../support/desk';
import { importText, records } from '../../support/import';

useFreshDesk();
let head: Person;
beforeEach(async () => {
  head = await person('head');
});

const exported = async () => (await head.request('GET /api/v1/exports/trades.csv')).text();

test.each([
  [undefined, 'filename="edgebook-trades.csv"'],
  ['Gap fade', 'filename="edgebook-trades-Gap-fade.csv"'],
  ['../a"; b\\.exe', 'filename="edgebook-trades-a-b-exe.csv"'],
  [
    'Café 東京',
    `filename="edgebook-trades-Cafe-_.csv"; filename*=UTF-8''edgebook-trades-Caf%C3%A9-%E6%9D%B1%E4%BA%AC.csv`,
  ],
  [
    '東'.repeat(100),
    `filename="edgebook-trades-_.csv"; filename*=UTF-8''edgebook-trades-${'%E6%9D%B1'.repeat(61)}.csv`,
  ],
])('the file of %s is named safely', async (strategy, name) => {
  if (strategy) await addStrategy(head, strategy);
  const response = await head.request('GET /api/v1/exports/trades.csv', { query: { strategy } });
  await response.text();
  expect(response.headers.get('content-disposition')).toBe(`attachment; ${name}`);
});

describe('export', () => {
  beforeEach(async () => {
    await addStrategy(head, '=SUM(A1)', { currency: 'BTC' });
    await addStrategy(head, 'Carry, "G10"');
    const twin = {
      symbol: 'ES',
      side: 'long',
      openedAt: '2025-03-01T09:00:00Z',
      closedAt: '2025-03-03T10:00:00.123Z',
    } as const;
    await logTrade(head, {
      strategy: '=SUM(A1)',
      pnl: '1.234',
      note: '@risk; see\nabove',
      symbol: '+1',
      externalId: '-7',
    });
    await logTrade(head, { strategy: '=SUM(A1)', outcome: 'loss', stage: 'paper', note: "'=already guarded" });
    for (const pnl of ['5', '-7']) await logTrade(head, { strategy: 'Carry, "G10"', pnl, ...twin });
    for (const pnl of ['5', '-2']) await logTrade(head, { strategy: 'Carry, "G10"', pnl, positionId: 'p' });
  });

  test('imports into an empty desk with the same result, and into its own with none', async () => {
    const file = await exported();
    expect(await importText(head, file, { strategy: undefined })).toMatchObject({ added: 0, duplicates: 6 });
    await database().close();
    setDatabase(await openDatabase(await freshDatabaseUrl()));
    head = await person('head');
    await importText(head, file, { strategy: undefined });
    expect(await records(head)).toEqual({ '=SUM(A1)': '1-0-0 1.234 BTC', 'Carry, "G10"': '2-1-0 1 USD' });
    expect((await records(head, 'paper'))['=SUM(A1)']).toBe('0-1-0 0 BTC');
    expect(await exported()).toBe(file);
  });

  test('text cannot become a formula, and amounts keep their sign', async () => {
    expect(await exported()).toMatch(/^'=SUM\(A1\),.*,'\+1,,,,'-7,"'@risk; see\nabove",,,$/m);
    expect(await exported()).toContain('Z,-7,');
    const board = await (await head.request('GET /api/v1/exports/leaderboard.csv')).text();
    expect(board).toContain(",'=SUM(A1),");
  });

  test('shows the trades as they stood when it began', async () => {
    const before = await exported();
    const slow = await exportTrades(undefined);
    await head.call('POST /api/v1/trades/{id}/correct', {
      params: { id: 1 },
      body: { revision: 1, reason: 'Late', pnl: '9' },
    });
    let text = '';
    for await (const piece of slow) text += piece;
    expect(text).toBe(before);
  });
});
