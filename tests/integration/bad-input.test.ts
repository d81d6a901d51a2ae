import { beforeEach, describe, expect, it } from 'vitest';
import type { Route } from '../../lib/contracts/operations';
import { database } from '../../lib/db/database';
import { person, type Person, type Sent } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addStrategy, logTrade, standingOf } from '../support/desk';

useFreshDesk();

const trade = (change: object): Sent => ({ body: { strategy: 'Carry', pnl: '5', ...change } });

// prettier-ignore
const BAD_TRADES: [what: string, sent: Sent, status: number, field: string][] = [
  ['an unknown strategy', trade({ strategy: 'Cary' }), 404, 'strategy'],
  ['no strategy', trade({ strategy: undefined }), 400, 'strategy'],
  ['no result', trade({ pnl: undefined }), 400, 'pnl'],
  ['a P&L that contradicts the outcome', trade({ outcome: 'loss' }), 400, 'outcome'],
  ['an amount out of range', trade({ pnl: '90000000000.00000001' }), 400, 'pnl'],
  ['fees out of range', trade({ fees: '-1e20' }), 400, 'fees'],
  ['an amount with a comma', trade({ pnl: '1,234' }), 400, 'pnl'],
  ['an empty amount', trade({ pnl: '' }), 400, 'pnl'],
  ['a number that has lost digits', trade({ pnl: 12345678901.123457 }), 400, 'pnl'],
  ['a close in the future', trade({ closedAt: '2999-01-01T00:00:00Z' }), 400, 'closedAt'],
  ['a close before 1970', trade({ closedAt: '1969-12-31T00:00:00Z' }), 400, 'closedAt'],
  ['a day that does not exist', trade({ closedAt: '2025-02-30' }), 400, 'closedAt'],
  ['an ambiguous date', trade({ closedAt: '03/04/2025' }), 400, 'closedAt'],
  ['an open after the close', trade({ closedAt: '2025-03-03', openedAt: '2025-03-04' }), 400, 'openedAt'],
  ['an unknown stage', trade({ stage: 'real' }), 400, 'stage'],
  ['a misspelt field', trade({ closed_at: '2025-03-03' }), 400, 'closed_at'],
  ['a control character', trade({ note: 'a\u0000b' }), 400, 'note'],
  ['half of a surrogate pair', trade({ symbol: '\ud83d' }), 400, 'symbol'],
  ['a part that cannot be netted', trade({ pnl: undefined, outcome: 'loss', positionId: 'P1' }), 400, 'positionId'],
  ['an oversized key', { ...trade({}), headers: { 'idempotency-key': 'k'.repeat(256) } }, 400, 'Idempotency-Key'],
  ['an oversized body', trade({ note: 'x'.repeat(70_000) }), 413, 'body'],
  ['broken JSON', { raw: '{"strategy":' }, 400, 'body'],
  ['a list', { body: [] }, 400, 'body'],
  ['no body', {}, 400, 'strategy'],
];

const first = { id: 1 };

// prettier-ignore
const BAD_REQUESTS: [route: Route, sent: Sent, status: number, field: string][] = [
  ['POST /api/v1/strategies', { body: { name: ' CARRY ' } }, 409, 'name'],
  ['POST /api/v1/strategies', { body: { name: ' ' } }, 400, 'name'],
  ['POST /api/v1/strategies', { body: { name: 'Pairs', breakEven: 50 } }, 400, 'breakEven'],
  ['POST /api/v1/strategies', { body: { name: 'Pairs', worstDay: '-500' } }, 400, 'worstDay'],
  ['POST /api/v1/strategies', { body: { name: 'Pairs', ownerId: 'nobody' } }, 400, 'ownerId'],
  ['PATCH /api/v1/strategies/{id}', { params: first, body: { scratchBand: '-1' } }, 400, 'scratchBand'],
  ['GET /api/v1/strategies/{id}', { params: { id: '99999999999' } }, 400, 'id'],
  ['GET /api/v1/strategies/{id}/trades', { params: first, query: { cursor: 'next' } }, 400, 'cursor'],
  ['POST /api/v1/trades/{id}/void', { params: first, body: { revision: 1 } }, 400, 'reason'],
  ['POST /api/v1/trades/{id}/void', { params: first, body: { revision: 9, reason: 'Busted' } }, 400, 'revision'],
  ['POST /api/v1/trades/{id}/correct', { params: first, body: { revision: 1, reason: 'Late', closedAt: '2999-01-01' } }, 400, 'closedAt'],
  ['POST /api/v1/trades/{id}/move', { params: first, body: { revision: 1, reason: 'Wrong book', strategy: 'Cary' } }, 404, 'strategy'],
  ['PATCH /api/v1/desk', { body: { timeZone: 'Mars/Olympus' } }, 400, 'timeZone'],
  ['GET /api/v1/leaderboard', { query: { limit: 1001 } }, 400, 'limit'],
];

let head: Person;

beforeEach(async () => {
  head = await person('head');
  await addStrategy(head, 'Carry');
  await logTrade(head, { strategy: 'Carry', pnl: '1', positionId: 'P1' });
});

function stored() {
  const { entry, change, reversal, tally, dayTally, receipt, strategy, settingChange, user } = database().read;
  const tables = [entry, change, reversal, tally, dayTally, receipt, strategy, settingChange, user];
  return Promise.all(tables.map((table) => (table as typeof entry).findMany()));
}

async function expectRefusal(what: string, route: Route, sent: Sent, status: number, field: string) {
  const error = { field, message: expect.stringMatching(`^${field}: .`) };
  expect.soft(await head.send(route, sent), what).toMatchObject({ status, body: { error } });
}

describe('bad input', () => {
  it('in a trade gets a 4xx that names the field, and stores nothing', async () => {
    const before = await stored();
    for (const [what, ...refusal] of BAD_TRADES) await expectRefusal(what, 'POST /api/v1/trades', ...refusal);
    expect(await stored()).toEqual(before);
  });

  it('on any other route does the same', async () => {
    const before = await stored();
    for (const refusal of BAD_REQUESTS) await expectRefusal(refusal[0], ...refusal);
    expect(await stored()).toEqual(before);
  });

  it.each<[Route, Sent, string]>([
    ['GET /api/v1/leaderboard', { query: { limit: 1001 } }, 'limit: must be at most 1000'],
    ['GET /api/v1/leaderboard', { query: { offset: 1.5 } }, 'offset: must be a whole number'],
    ['GET /api/v1/strategies/{id}', { params: { id: 'Carry' } }, 'id: must be a number'],
    ['POST /api/v1/trades', trade({ externalId: 81 }), 'externalId: must be a string'],
    [
      'GET /api/v1/workbench/calculator',
      { query: { breakEven: 0.001 } },
      'breakEven: must be a hit rate from 0.01 to 0.99',
    ],
  ])('to %s is explained in plain words: %j', async (route, sent, message) => {
    expect((await head.send(route, sent)).body.error.message).toBe(message);
  });

  it('does not harm the good trades that arrive with it', async () => {
    await Promise.all(
      BAD_TRADES.flatMap(([what, ...refusal]) => [
        expectRefusal(what, 'POST /api/v1/trades', ...refusal),
        logTrade(head, { strategy: 'Carry', pnl: '1' }),
      ]),
    );
    const good = BAD_TRADES.length + 1;
    expect(await standingOf(head, first)).toMatchObject({ trades: good, wins: good, losses: 0, netPnl: String(good) });
    expect([await database().read.entry.count(), await database().read.change.count()]).toEqual([good, good]);
  });
});
