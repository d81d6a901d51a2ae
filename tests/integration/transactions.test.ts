import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { database, type Database } from '../../lib/db/database';
import { openDatabase } from '../../lib/db/connection/open';
import { MACHINE_OWNER } from '../../lib/domain/permissions';
import { auth } from '../../lib/services/access/auth';
import { addStrategy as addInWrite } from '../../lib/services/strategies/strategies';
import { browserOf, PASSWORD, person, welcome } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addRecord, addStrategy, decide, logTrade, standingOf, voidTrade } from '../support/desk';

useFreshDesk();

/** Opens a transaction that adds a strategy, and returns the function that rolls it back. */
async function openDoomedWrite(opened: Database) {
  let fail: (error: Error) => void;
  let written: Promise<unknown>;
  await new Promise<void>((started) => {
    written = opened.write(async (write) => {
      await addInWrite(write, MACHINE_OWNER, { name: 'Uncommitted' });
      started();
      await new Promise((_, reject) => (fail = reject));
    });
  });
  return async () => {
    fail(new Error('Rolled back'));
    await expect(written).rejects.toThrow('Rolled back');
  };
}

/** Gives the work time to join the doomed transaction, if it ever would, before the rollback. */
async function duringRollback<T>(work: () => Promise<T>, opened = database(), waitMs = 200) {
  const rollBack = await openDoomedWrite(opened);
  const result = work();
  await Promise.race([result, sleep(waitMs)]);
  await rollBack();
  return result;
}

describe("another request's rollback", () => {
  it('does not lose a trade', async () => {
    const head = await person('head');
    await addRecord(head, 'Carry', 1, 0);
    await duringRollback(() => logTrade(head, { strategy: 'Carry', pnl: '5' }));
    const { strategies } = await head.call('GET /api/v1/leaderboard');
    expect(strategies).toMatchObject([{ name: 'Carry', wins: 2, netPnl: '6' }]);
    expect(await database().read.entry.count()).toBe(2);
  });

  it('does not lose a trade that waited for another process', async () => {
    const head = await person('head');
    const strategy = await addRecord(head, 'Carry', 1, 0);
    const other = await openDatabase(database().url);
    await duringRollback(() => logTrade(head, { strategy: 'Carry', pnl: '5' }), other).finally(other.close);
    expect(await standingOf(head, strategy)).toMatchObject({ wins: 2, netPnl: '6' });
  });

  it("does not lose a sign-in's session", async () => {
    const trader = await person('trader');
    await welcome(trader);
    const body = { email: trader.email, password: PASSWORD };
    const signIn = async () => (await auth()).signInEmail({ body, returnHeaders: true });
    const browser = browserOf(await duringRollback(signIn, database(), 1000));
    expect((await browser.call('GET /api/v1/session')).user.id).toBe(trader.id);
  });
});

describe('readers', () => {
  it('are answered during a write, and see none of it', async () => {
    const head = await person('head');
    const { version } = await head.call('GET /api/v1/desk');
    const rollBack = await openDoomedWrite(database());
    const seen = await Promise.all([
      head.call('GET /api/v1/strategies'),
      head.call('GET /api/v1/leaderboard'),
      head.call('GET /api/v1/desk'),
    ]).finally(rollBack);
    expect(seen).toMatchObject([{ strategies: [] }, { total: 0 }, { version }]);
  });

  it('see one moment inside a snapshot, without holding up a writer', async () => {
    const head = await person('head');
    const counts = await database().snapshot(async (db) => {
      const before = await db.strategy.count();
      await addStrategy(head, 'Carry');
      return [before, await db.strategy.count(), await database().read.strategy.count()];
    });
    expect(counts).toEqual([0, 0, 1]);
  });
});

describe('the ledger', () => {
  it.each(['Entry', 'Change', 'Reversal', 'Effect', 'Decision', 'Review'])(
    'refuses to update or delete a row of %s',
    async (table) => {
      const head = await person('head');
      await decide(head, await addStrategy(head, 'Carry'), 'paused');
      await voidTrade(head, await logTrade(head, { strategy: 'Carry', pnl: '5' }));
      await head.call('POST /api/v1/reviews', { body: {} });
      const column = { Entry: '"tradeId"', Reversal: '"tradeId"', Effect: '"trades"' }[table] ?? '"at"';
      for (const sql of [`UPDATE "${table}" SET ${column} = 9`, `DELETE FROM "${table}"`]) {
        await expect(database().write(({ db }) => db.$executeRawUnsafe(sql))).rejects.toThrow('append-only');
      }
    },
  );
});
