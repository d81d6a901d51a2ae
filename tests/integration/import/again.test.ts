import { beforeEach, describe, expect, test } from 'vitest';
import { person, type Person } from '../../support/api';
import { useFreshDesk } from '../../support/database';
import { MACHINE_OWNER } from '../../../lib/domain/permissions';
import { verifyTallies } from '../../../lib/services/ledger/verify';
import { addStrategy, logTrade } from '../../support/desk';
import { csv, importText, records, sendFile, tradesOf } from '../../support/import';

useFreshDesk();
let head: Person;
beforeEach(async () => {
  head = await person('head');
});

const MARCH = csv('closed_at,pnl,symbol', '2025-03-13 10:00:15,1200.50,ES', '2025-03-14 11:00:30,-20,ES');
const withIds = (second: string) =>
  csv('closed_at,pnl,external_id', '2025-03-13 10:00,10,a', `2025-03-14 11:00,${second},b`);
const undo = (id: number | null) => head.call('POST /api/v1/imports/{id}/undo', { params: { id: id! }, body: {} });
const amending = (trade: { id: number; revision: number }, change = {}) => ({
  params: { id: trade.id },
  body: { revision: trade.revision, reason: 'By hand', ...change },
});

describe('importing again', () => {
  test.each([
    [
      'other spellings',
      csv('Close time;Net P&L;Ticker', '13.03.2025 10:00:15;1.200,5;es', '14.03.2025 11:00:30;(20,00);es'),
      {},
    ],
    ['another time zone', MARCH, { timezone: 'Asia/Tokyo' }],
    [
      'the same instants in a named zone',
      csv('closed_at,pnl', '2025-03-13T11:00:15+01:00,1200.5', '2025-03-14T11:00:30Z,-20'),
      {},
    ],
    [
      'a spreadsheet that dropped the seconds',
      csv('closed_at,pnl', '3/13/2025 10:00,1200.5', '3/14/2025 11:00,-20'),
      {},
    ],
    [
      'row numbers that differ',
      csv('id,closed_at,pnl', '7,2025-03-14 11:00:30,-20', '8,2025-03-13 10:00:15,1200.5'),
      {},
    ],
  ])('adds nothing with %s', async (_, file, options) => {
    await importText(head, MARCH);
    expect(await importText(head, file, options)).toMatchObject({ id: null, added: 0, duplicates: 2 });
  });

  test('an overlapping export adds only what is new, and another symbol is new', async () => {
    await importText(head, MARCH);
    const later = csv(
      'closed_at,pnl,symbol',
      '2025-03-14 11:00:30,-20,NQ',
      '2025-03-14 11:00:30,-20,ES',
      '2025-03-14 11:00:30,-20,ES',
      '2025-03-15 09:00:00,5,ES',
    );
    expect(await importText(head, later)).toMatchObject({ added: 3, duplicates: 1 });
    expect(await records(head)).toEqual({ S: '2-3-0 1145.5 USD' });
  });

  test('equal trades an hour apart are not confused by a zone an hour apart', async () => {
    const hourly = (...hours: number[]) => csv('closed_at,pnl', ...hours.map((hour) => `2025-01-10 ${hour}:00:00,5`));
    await importText(head, hourly(10, 11, 12));
    expect(await importText(head, hourly(10, 11, 12, 13), { timezone: 'Europe/Paris' })).toMatchObject({
      added: 1,
      duplicates: 3,
    });
  });

  test('a newest-first file finds duplicates years back', async () => {
    await importText(head, csv('closed_at,pnl', '2019-01-01,1', '2025-01-01,2'));
    expect(await importText(head, csv('closed_at,pnl', '2025-01-01,2', '2022-01-01,3', '2019-01-01,1'))).toMatchObject({
      added: 1,
    });
  });

  test.each([
    ['repeats one whose file had none', '10:00', 0],
    ['is not one that closed on the stroke of its minute', '10:00:00', 1],
  ])('a row with seconds %s', async (_, stored, added) => {
    await importText(head, csv('closed_at,pnl', `2025-03-03 ${stored},5`));
    expect(await importText(head, csv('closed_at,pnl', '2025-03-03 10:00:31,5'))).toMatchObject({ added });
  });

  test("another account's copy of a trade is kept, in the same position", async () => {
    const fileOf = (account: string) =>
      csv('account,opened_at,closed_at,symbol,side,pnl', `${account},2025-03-03 09:30,2025-03-03 10:00,ES,long,10`);
    await importText(head, fileOf('A1'));
    expect(await importText(head, fileOf('B2'))).toMatchObject({ added: 1 });
    expect(await importText(head, fileOf('a1'))).toMatchObject({ added: 0 });
    expect(await records(head)).toEqual({ S: '1-0-0 20 USD' });
  });

  test('a position carries on in a later file', async () => {
    const header = 'opened_at,closed_at,symbol,side,pnl';
    await importText(head, csv(header, '2025-03-03 09:30,2025-03-03 10:00,ES,long,10'));
    await importText(head, csv(header, '2025-03-03 09:30,2025-03-04 10:00,ES,buy,-25'), {
      timezone: 'America/Chicago',
    });
    expect(await records(head)).toEqual({ S: '0-1-0 -15 USD' });
  });

  test.each([
    ['without ids', MARCH],
    ['with ids', withIds('-20')],
  ])('trades corrected or voided by hand stay so, %s', async (_, file) => {
    const [first, second] = await tradesOf(head, await importText(head, file));
    await head.call('POST /api/v1/trades/{id}/correct', amending(first, { pnl: '3' }));
    await head.call('POST /api/v1/trades/{id}/void', amending(second));
    expect(await importText(head, file, { applyChanges: true })).toMatchObject({ added: 0, changed: 0, duplicates: 2 });
    expect(await records(head)).toEqual({ S: '1-0-0 3 USD' });
  });

  test('a trade already logged through the API is recognised', async () => {
    await addStrategy(head, 'S');
    await logTrade(head, { strategy: 'S', pnl: '-20', closedAt: '2025-03-14T11:00:30Z' });
    expect(await importText(head, MARCH)).toMatchObject({ added: 1, duplicates: 1 });
  });

  test('a known id with new values is offered as a correction', async () => {
    await importText(head, withIds('-20'));
    const offered = await importText(head, withIds('25'));
    expect(offered).toMatchObject({
      added: 0,
      changed: 1,
      corrected: 0,
      changes: [{ line: 3, from: { pnl: '-20' }, to: { pnl: '25' } }],
    });
    expect(await records(head)).toEqual({ S: '1-1-0 -10 USD' });
    await importText(head, withIds('25'), { applyChanges: true });
    expect(await records(head)).toEqual({ S: '2-0-0 35 USD' });
  });

  test('one id cannot name two trades in a file', async () => {
    const { body } = await sendFile(head, `${withIds('-20')}2025-03-15 10:00,4,a\n`);
    expect(body.error.details.badRows).toMatchObject([{ line: 4, column: 'id' }]);
  });

  test('a refusal lists a repeated id beside a row that cannot be read', async () => {
    const { body } = await sendFile(head, `${withIds('lots')}2025-03-15 10:00,4,a\n`);
    expect(body.error.details.badRows).toMatchObject([{ line: 3 }, { line: 4 }]);
  });
});

describe('undo', () => {
  test('takes the trades out, once, and lets them in again', async () => {
    const { id } = await importText(head, MARCH, { fileName: 'march.csv' });
    expect(await undo(id)).toMatchObject({ fileName: 'march.csv', added: 2, undone: { author: 'head', kept: 0 } });
    expect(await records(head)).toEqual({});
    await expect(undo(id)).rejects.toThrow('409');
    expect(await importText(head, MARCH)).toMatchObject({ added: 2 });
    expect(await records(head)).toEqual({ S: '1-1-0 1180.5 USD' });
    expect((await verifyTallies(MACHINE_OWNER)).discrepancies).toEqual([]);
  });

  test('leaves a trade that a person has corrected', async () => {
    const report = await importText(head, MARCH);
    await head.call('POST /api/v1/trades/{id}/correct', amending((await tradesOf(head, report))[0], { pnl: '3' }));
    expect((await undo(report.id)).undone?.kept).toBe(1);
    expect(await importText(head, MARCH)).toMatchObject({ added: 1, duplicates: 1 });
    expect(await records(head)).toEqual({ S: '1-1-0 -17 USD' });
  });

  test('puts back what the import corrected, and lets it correct again', async () => {
    const first = await importText(head, withIds('-20'));
    await undo((await importText(head, withIds('25'), { applyChanges: true })).id);
    expect(await records(head)).toEqual({ S: '1-1-0 -10 USD' });
    const again = await importText(head, withIds('25'), { applyChanges: true });
    expect(again).toMatchObject({ corrected: 1 });
    await undo(first.id);
    expect(await records(head)).toEqual({ S: '2-0-0 35 USD' });
    await undo(again.id);
    expect(await records(head)).toEqual({});
    expect(await importText(head, withIds('-20'))).toMatchObject({ added: 2 });
  });
});
