import { beforeEach, describe, expect, it } from 'vitest';
import { operations, type Route } from '../../lib/contracts/operations';
import { deskTables } from '../../lib/db/backup/catalogue';
import { database } from '../../lib/db/database';
import { anonymous, browserOf, PASSWORD, person, welcome, type Caller, type Person, type Sent } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addStrategy, logTrade } from '../support/desk';
import { runSql } from '../support/sql';
import { ACCESS, furnishedDesk, PRICES } from './access-table';

useFreshDesk();

const WRITES = (Object.keys(operations) as Route[]).filter((route) => !/^GET|\/session/.test(route));
const KEY_TAKEN = { status: 409, body: { error: { field: 'Idempotency-Key' } } };
const TRADES = 'strategy,closed_at,pnl\nCarry,2025-03-04,7\n';

async function send(by: Caller, route: Route, sent: Sent = {}, key = 'attempt-1') {
  const { status, body } = await by.send(route, { ...sent, headers: { 'idempotency-key': key } });
  return { status, body };
}

/** Every row of the desk but its version, which a repeated trade raises by taking the lock. */
async function stored() {
  const tables = [];
  for (const { name } of deskTables()) tables.push(await runSql(database().url, `SELECT * FROM "${name}" ORDER BY 1`));
  return JSON.stringify(tables, (name, value) => (name === 'version' ? undefined : value));
}

it.each(WRITES)('%s is done once, and keeps no secret readable', async (route) => {
  const { people, subjects } = await furnishedDesk();
  const { owner, head } = people;
  const sent = ACCESS[route].request?.({ ...subjects, trade: await logTrade(owner, { strategy: 'Carry', pnl: '1' }) });
  const browser = await welcome(head);

  const [first, ...atOnce] = await Promise.all([1, 2, 3].map(() => send(browser, route, sent)));
  expect(first.status).toBeLessThan(300);
  expect(atOnce).toEqual([first, first]);
  expect(await database().read.receipt.count()).toBe(1);

  const before = await stored();
  expect(await send(browser, route, sent)).toEqual(first);
  expect(await stored()).toBe(before);

  // A token or a link has 256 random bits, which take 43 characters.
  const secrets = JSON.stringify(first.body).match(/[\w-]{43,}/g) ?? [];
  expect(secrets.filter((secret) => before.includes(secret))).toEqual([]);

  await send(browser, 'POST /api/v1/strategies', { body: { name: 'Another' } }, 'attempt-2');
  expect(await send(browser, route, sent, 'attempt-2')).toMatchObject(KEY_TAKEN);
});

it.each<[string, Route, Sent, Sent]>([
  ['body', 'POST /api/v1/reviews', { body: { title: 'March' } }, { body: { title: 'April' } }],
  ['id', 'PATCH /api/v1/strategies/{id}', { params: { id: 1 }, body: {} }, { params: { id: 2 }, body: {} }],
  ['option', 'POST /api/v1/imports', { raw: TRADES }, { raw: TRADES, query: { stage: 'paper' } }],
  ['file of trades', 'POST /api/v1/imports', { raw: TRADES }, { raw: TRADES.replace(',7', ',8') }],
  [
    'file of prices',
    'POST /api/v1/series/files',
    { query: { name: 'Gold' }, raw: PRICES },
    { query: { name: 'Gold' }, raw: PRICES.replace('101', '102') },
  ],
])('a key gets 409 with another %s', async (_, route, first, second) => {
  const head = await person('head');
  for (const name of ['Carry', 'Pairs']) await addStrategy(head, name);
  expect((await send(head, route, first)).status).toBeLessThan(300);
  const before = await stored();
  expect(await send(head, route, second)).toMatchObject(KEY_TAKEN);
  expect(await stored()).toBe(before);
});

it('a write whose answer cannot be stored is not stored either', async () => {
  const head = await person('head');
  const refuse =
    database().dialect === 'sqlite'
      ? `CREATE TRIGGER refuse BEFORE INSERT ON "Receipt" BEGIN SELECT RAISE(ABORT, 'refused'); END`
      : 'ALTER TABLE "Receipt" ADD CHECK (false)';
  await runSql(database().url, refuse);
  expect((await send(head, 'POST /api/v1/reviews', { body: {} })).status).toBe(500);
  expect((await head.call('GET /api/v1/reviews')).reviews).toEqual([]);
});

describe('a kept file', () => {
  let head: Person;
  beforeEach(async () => {
    head = await person('head');
  });

  const keep = (raw: string) => send(head, 'POST /api/v1/imports', { raw, query: { keepAs: 'today', dryRun: true } });
  const importKept = () => send(head, 'POST /api/v1/imports', { query: { upload: 'today' } });

  it('is previewed and imported under one key, and a repeat is answered though the file has gone', async () => {
    await keep(TRADES);
    const first = await importKept();
    expect(first).toMatchObject({ status: 200, body: { added: 1 } });
    expect(await importKept()).toEqual(first);
    expect(await keep(TRADES)).toMatchObject({ status: 200, body: { added: 0, duplicates: 1 } });
  });

  it('is not taken for an earlier one of the same name', async () => {
    await keep(TRADES);
    await importKept();
    await keep(TRADES.replace('03-04,7', '03-05,8'));
    expect(await importKept()).toMatchObject(KEY_TAKEN);
  });
});

it('a new token is given again only to the sign-in that asked for it', async () => {
  const head = await person('head');
  const create = (by: Caller) => send(by, 'POST /api/v1/tokens', { body: { name: 'Feed' } });
  expect((await create(await welcome(head))).status).toBe(201);
  const signedIn = await anonymous.send('POST /api/v1/session', { body: { email: head.email, password: PASSWORD } });
  expect(await create(browserOf(signedIn))).toMatchObject(KEY_TAKEN);
  expect((await create(head)).status).toBe(403);
});
