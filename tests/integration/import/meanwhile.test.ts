import { writeFile } from 'node:fs/promises';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { importOptionsSchema } from '../../../lib/contracts/imports';
import { database } from '../../../lib/db/database';
import { MACHINE_OWNER } from '../../../lib/domain/permissions';
import { importFile } from '../../../lib/services/import/import-file';
import { verifyTallies } from '../../../lib/services/ledger/verify';
import { person, type Person } from '../../support/api';
import { useFreshDesk } from '../../support/database';
import { addStrategy, changeStrategy, latestTradeOf, logTrade, voidTrade } from '../../support/desk';
import { whileDeskIsLocked } from '../../support/desk-lock';
import { csv, importText, records, tradesOf, undoImport } from '../../support/import';
import { scratchFile } from '../../support/scratch-databases';

useFreshDesk();
let head: Person;
beforeEach(async () => {
  head = await person('head');
});
afterEach(async () => {
  vi.restoreAllMocks();
  expect((await verifyTallies(MACHINE_OWNER)).discrepancies).toEqual([]);
});

const FILE = csv(
  'strategy,closed_at,pnl,external_id',
  'Old,2025-03-13 10:00,10,a',
  'Old,2025-03-14 10:00,-3,b',
  'New,2025-03-13 11:00,5,c',
);

async function importNow(text: string, options = {}, control = {}) {
  const path = `${scratchFile()}.csv`;
  await writeFile(path, text);
  return importFile(MACHINE_OWNER, path, importOptionsSchema.parse({ fileName: 'f.csv', ...options }), control);
}

/** Does each piece of work between one of the import's plans and its taking the lock. */
function importInterrupted(text: string, meanwhile: (() => Promise<unknown>)[], options = {}) {
  const write = database().write.bind(database());
  let isInterrupting = false;
  vi.spyOn(database(), 'write').mockImplementation(async (...args) => {
    if (!isInterrupting) {
      isInterrupting = true;
      await meanwhile.shift()?.();
      isInterrupting = false;
    }
    return write(...args);
  });
  return importNow(text, options);
}

test('a preview is made while another process holds the lock', async () => {
  await addStrategy(head, 'Old');
  const preview = await whileDeskIsLocked(database().url, () => importNow(FILE, { dryRun: true }));
  expect(preview).toMatchObject({ added: 3, id: null });
  expect(await records(head)).toEqual({ Old: '0-0-0 0 USD' });
});

test('a cancelled preview stops before the end of its file', async () => {
  const rows = Array.from({ length: 60_000 }, (_, row) => `2025-03-13T10:00:00Z,${row}`);
  let read = 0;
  const control = { onProgress: ({ trades }: { trades: number }) => (read = trades), isCancelled: () => read > 0 };
  await expect(importNow(csv('closed_at,pnl', ...rows), { dryRun: true }, control)).rejects.toThrow(/cancelled/);
  expect(read).toBeLessThan(rows.length);
});

describe('what is written between the plan and the import', () => {
  let old: Awaited<ReturnType<typeof addStrategy>>;
  beforeEach(async () => {
    old = await addStrategy(head, 'Old');
  });

  test('keeps its ids, and the import can be undone without it', async () => {
    const report = await importInterrupted(FILE, [
      async () => {
        await addStrategy(head, 'Other');
        await logTrade(head, { strategy: 'Other', pnl: '7' });
      },
    ]);
    expect(await records(head)).toEqual({ Old: '1-1-0 7 USD', New: '1-0-0 5 USD', Other: '1-0-0 7 USD' });
    expect(report.strategies.map(({ name, id }) => [name, id])).toEqual([
      ['Old', 1],
      ['New', 3],
    ]);
    expect((await tradesOf(head, report)).map(({ id }) => id)).toEqual([2, 3]);

    await head.call('POST /api/v1/imports/{id}/undo', { params: { id: report.id! }, body: {} });
    expect(await records(head)).toEqual({ Old: '0-0-0 0 USD', Other: '1-0-0 7 USD' });
  });

  test("is counted with the file's trades", async () => {
    const report = await importInterrupted(FILE, [
      () => logTrade(head, { strategy: 'Old', pnl: '100', closedAt: '2025-03-13T15:00:00Z' }),
    ]);
    expect((await records(head)).Old).toBe('2-1-0 107 USD');
    expect(report.strategies[0]).toMatchObject({ before: { wins: 1, losses: 0 }, after: { wins: 2, losses: 1 } });
  });

  test('is not added twice, when it is the same file', async () => {
    const report = await importInterrupted(FILE, [() => importNow(FILE)]);
    expect(report).toMatchObject({ id: null, added: 0, duplicates: 3 });
    expect(await records(head)).toEqual({ Old: '1-1-0 7 USD', New: '1-0-0 5 USD' });
  });

  test('is asked about, when it is the same file under another name', async () => {
    const unnamed = csv('closed_at,pnl', '2025-03-13 10:00,10', '2025-03-14 10:00,-3');
    const other = () => importNow(unnamed, { fileName: 'g.csv' });
    await expect(importInterrupted(unnamed, [other])).rejects.toMatchObject({ field: 'strategy' });
    expect(await records(head)).toEqual({ Old: '0-0-0 0 USD', g: '1-1-0 7 USD' });
  });

  test('does not take the trades with it, when it is an undo that removes their strategy', async () => {
    const earlier = await importNow(FILE);
    const report = await importInterrupted(`${FILE}New,2025-03-15 11:00,1,d\n`, [() => undoImport(head, earlier)]);
    expect(report).toMatchObject({ added: 4, duplicates: 0 });
    expect(await records(head)).toEqual({ Old: '1-1-0 7 USD', New: '2-0-0 6 USD' });
  });

  test('is asked about, when it looks like a row', async () => {
    const logged = () => logTrade(head, { strategy: 'Old', pnl: '10', closedAt: '2025-03-13T10:00:20Z' });
    await expect(importInterrupted(csv('strategy,closed_at,pnl', 'Old,2025-03-13,10'), [logged])).rejects.toMatchObject(
      {
        field: 'lookAlikes',
      },
    );
    expect(await records(head)).toEqual({ Old: '1-0-0 10 USD' });
  });

  test('stays void, where the file would have corrected it', async () => {
    await importText(head, csv('closed_at,pnl,external_id', '2025-03-13 10:00,9,a'), { strategy: 'Old' });
    const voided = async () => voidTrade(head, await latestTradeOf(head, old));
    expect(await importInterrupted(FILE, [voided], { applyChanges: true })).toMatchObject({ corrected: 0, added: 2 });
    expect((await records(head)).Old).toBe('0-1-0 -3 USD');
  });

  test("sets the file's scratches, when it is a new band", async () => {
    await importInterrupted(FILE, [() => changeStrategy(head, old, { scratchBand: '4', reason: 'Costs' })]);
    expect((await records(head)).Old).toBe('1-0-1 7 USD');
  });

  test("takes the file's rows, when it is a strategy that the file would have made", async () => {
    const report = await importInterrupted(FILE, [() => addStrategy(head, 'new', { currency: 'EUR' })]);
    expect(report.strategies[1]).toMatchObject({ name: 'new', created: false });
    expect(await records(head)).toEqual({ Old: '1-1-0 7 USD', new: '1-0-0 5 EUR' });
  });

  const moveTo = (timeZone: string) => () => head.call('PATCH /api/v1/desk', { body: { timeZone, reason: 'Moved' } });

  test("sets how the file's times are read, when it is a new time zone", async () => {
    const report = await importInterrupted(FILE, [moveTo('Asia/Tokyo')]);
    expect(report).toMatchObject({ timezone: 'Asia/Tokyo', firstClose: '2025-03-13T01:00:00.000Z' });
  });

  test('has the import refused whole, when it upsets every try', async () => {
    const moves = ['Asia/Tokyo', 'Europe/Paris', 'America/Chicago'].map(moveTo);
    await expect(importInterrupted(FILE, moves)).rejects.toMatchObject({ code: 'conflict' });
    expect(await records(head)).toEqual({ Old: '0-0-0 0 USD' });
  });
});
