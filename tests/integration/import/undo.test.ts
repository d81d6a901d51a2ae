import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { backUp, restore } from '../../../lib/db/backup/backup';
import { openDatabase } from '../../../lib/db/connection/open';
import { database, setDatabase } from '../../../lib/db/database';
import { MACHINE_OWNER } from '../../../lib/domain/permissions';
import { verifyTallies } from '../../../lib/services/ledger/verify';
import { person, type Person } from '../../support/api';
import { freshDatabaseUrl, useFreshDesk } from '../../support/database';
import { addStrategy, changeStrategy, correctTrade, decide, logTrade, voidTrade } from '../../support/desk';
import { csv, importText, records, tradesOf, undoImport } from '../../support/import';
import { scratchFile } from '../../support/scratch-databases';
import { runSql } from '../../support/sql';

useFreshDesk();
let head: Person;
beforeEach(async () => {
  head = await person('head');
});
afterEach(async () => expect((await verifyTallies(MACHINE_OWNER)).discrepancies).toEqual([]));

/** Each wins 1. */
function rows(first: number, last: number) {
  const closes = Array.from({ length: last - first + 1 }, (_, at) => new Date(Date.UTC(2024, 0, 1, first + at)));
  return csv('closed_at,pnl', ...closes.map((close) => `${close.toISOString()},1`));
}
const importX = (pnl: number, ...others: string[]) =>
  importText(head, csv('closed_at,pnl,external_id', `2025-03-13 10:00,${pnl},x`, ...others), { applyChanges: true });
const history = async () => (await head.call('GET /api/v1/imports')).imports;

describe('overlapping imports', () => {
  test('keep their shared trades until both are undone', async () => {
    const [first, second] = [await importText(head, rows(1, 300)), await importText(head, rows(201, 525))];
    expect((await undoImport(head, first)).undone).toMatchObject({ kept: 0, shared: 100 });
    expect(await records(head)).toEqual({ S: '325-0-0 325 USD' });
    await undoImport(head, second);
    expect(await records(head)).toEqual({});
  });

  test('leave the first whole when the second is undone', async () => {
    await importText(head, rows(1, 300));
    await undoImport(head, await importText(head, rows(201, 525)));
    expect(await records(head)).toEqual({ S: '300-0-0 300 USD' });
  });

  test('count a file that added nothing', async () => {
    const [whole, part] = [await importText(head, rows(1, 30)), await importText(head, rows(11, 20))];
    await undoImport(head, whole);
    expect(await records(head)).toEqual({ S: '10-0-0 10 USD' });
    await undoImport(head, part);
    expect(await records(head)).toEqual({});
  });

  test('do not count the same file twice', async () => {
    await importText(head, rows(1, 3));
    const second = await importText(head, rows(2, 5));
    expect(await importText(head, rows(2, 5))).toMatchObject({ id: null });
    expect(await history()).toHaveLength(2);
    await undoImport(head, second);
    expect(await records(head)).toEqual({ S: '3-0-0 3 USD' });
  });

  test('hold a trade that was skipped as a look-alike', async () => {
    const first = await importText(head, csv('closed_at,pnl', '2025-03-13 10:00,12.345', '2025-03-14 10:00,1'));
    await importText(head, csv('closed_at,pnl', '2025-03-13 10:00,12.35'), { lookAlikes: 'skip' });
    await undoImport(head, first);
    expect(await records(head)).toEqual({ S: '1-0-0 12.345 USD' });
  });

  test('never take out a trade that was logged', async () => {
    await addStrategy(head, 'S');
    await logTrade(head, { strategy: 'S', pnl: '1', closedAt: '2024-01-01T01:00:00Z' });
    await undoImport(head, await importText(head, rows(1, 2)));
    expect(await records(head)).toEqual({ S: '1-0-0 1 USD' });
  });

  test('of the first release are pointed out, and traced by importing again', async () => {
    const first = await importText(head, rows(1, 3));
    await importText(head, rows(2, 5));
    await runSql(database().url, 'UPDATE "Import" SET "repeated" = NULL');
    expect(await history()).toMatchObject([{ overlapUnknown: false }, { overlapUnknown: true }]);
    await importText(head, rows(2, 5));
    await undoImport(head, first);
    expect(await records(head)).toEqual({ S: '4-0-0 4 USD' });
  });
});

describe('an id at 10, then 20, then 30', () => {
  test.each([
    { order: [2, 1, 0], left: [20, 10] },
    { order: [2, 0, 1], left: [20, 20] },
    { order: [1, 2, 0], left: [30, 10] },
    { order: [1, 0, 2], left: [30, 30] },
    { order: [0, 2, 1], left: [30, 20] },
    { order: [0, 1, 2], left: [30, 30] },
  ])('undone in the order $order leaves $left, and then nothing', async ({ order, left }) => {
    const imports = [await importX(10), await importX(20), await importX(30)];
    for (const [step, at] of order.entries()) {
      await undoImport(head, imports[at]);
      expect(await records(head)).toEqual(step < 2 ? { S: `1-0-0 ${left[step]} USD` } : {});
    }
  });

  test('can be corrected again by a file that was undone', async () => {
    const [, second, third] = [await importX(10), await importX(20), await importX(30)];
    await undoImport(head, third);
    await undoImport(head, second);
    expect(await importX(20)).toMatchObject({ corrected: 1 });
    expect(await records(head)).toEqual({ S: '1-0-0 20 USD' });
  });

  test('keeps a correction that a later file repeats', async () => {
    const [, second] = [await importX(10), await importX(20), await importX(20, '2025-03-14 10:00,-1,y')];
    expect((await undoImport(head, second)).undone).toMatchObject({ shared: 1 });
    expect(await records(head)).toEqual({ S: '1-1-0 19 USD' });
  });

  test('goes back to an old value that a later file repeats', async () => {
    const [first, second] = [await importX(10), await importX(20), await importX(10, '2025-03-14 10:00,-1,y')];
    await undoImport(head, first);
    await undoImport(head, second);
    expect(await records(head)).toEqual({ S: '1-1-0 9 USD' });
  });

  test("keeps a person's correction through every undo", async () => {
    const imports = [await importX(10), await importX(20)];
    await correctTrade(head, (await tradesOf(head, imports[0]))[0], { pnl: '7' });
    for (const each of imports) expect((await undoImport(head, each)).undone).toMatchObject({ kept: 1, shared: 0 });
    expect(await records(head)).toEqual({ S: '1-0-0 7 USD' });
  });
});

describe('a strategy that an import made', () => {
  const S = { id: 1 };

  test('goes from every list, and frees its name', async () => {
    const report = await importText(head, rows(1, 2));
    expect(await records(head)).toEqual({ S: '2-0-0 2 USD' });
    expect(await undoImport(head, report)).toMatchObject({ strategies: [] });

    expect(await records(head)).toEqual({});
    expect(await head.call('GET /api/v1/strategies')).toEqual({ strategies: [] });
    expect((await head.call('GET /api/v1/review')).amendments.total).toBe(0);
    expect((await head.send('GET /api/v1/strategies/{id}', { params: S })).status).toBe(404);
    expect((await head.send('PATCH /api/v1/strategies/{id}', { params: S, body: { name: 'T' } })).status).toBe(404);
    expect((await head.send('POST /api/v1/trades', { body: { strategy: 'S', pnl: '1' } })).status).toBe(404);
    const trade = await head.call('GET /api/v1/trades/{id}', { params: { id: 1 } });
    expect(trade).toMatchObject({ current: null, history: [{ trade: { strategy: 'S' } }, { kind: 'undo' }] });

    const trader = await person('trader');
    const again = await importText(trader, rows(1, 2), { currency: 'EUR' });
    expect(again.strategies).toMatchObject([{ id: 2, created: true }]);
    expect(await records(head)).toEqual({ S: '2-0-0 2 EUR' });
  });

  test('stays gone in a backup', async () => {
    await undoImport(head, await importText(head, rows(1, 2)));
    const [file, url] = [scratchFile(), await freshDatabaseUrl()];
    await backUp(database().url, file);
    expect(await restore(url, file)).toMatchObject({ strategies: 0, entries: 2 });
    await database().close();
    setDatabase(await openDatabase(url));
    expect(await addStrategy(head, 'S')).toMatchObject({ id: 2 });
    expect(await records(head)).toEqual({ S: '0-0-0 0 USD' });
  });

  test.each([
    ['edited', () => changeStrategy(head, S, { worstDay: '5' })],
    ['decided on', () => decide(head, S, 'paused')],
    ['logged to', () => logTrade(head, { strategy: 'S', stage: 'paper', pnl: '1' })],
    ['voided a trade in', () => voidTrade(head, { id: 1, revision: 1 })],
    ['frozen a review with', () => head.call('POST /api/v1/reviews', { body: {} })],
  ])('stays if someone has %s it', async (_, work) => {
    const report = await importText(head, rows(1, 2));
    await work();
    await undoImport(head, report);
    expect(await records(head)).toEqual({ S: '0-0-0 0 USD' });
  });

  test('is not one that a person made', async () => {
    await addStrategy(head, 'S');
    await undoImport(head, await importText(head, rows(1, 2)));
    expect(await records(head)).toEqual({ S: '0-0-0 0 USD' });
  });
});
