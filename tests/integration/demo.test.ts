import { afterEach, describe, expect, it, vi } from 'vitest';
import { database } from '../../lib/db/database';
import { FLAGS } from '../../lib/domain/wording/flag-words';
import { MACHINE_OWNER } from '../../lib/domain/permissions';
import { VERDICTS } from '../../lib/domain/wording/verdict-words';
import { openDemoDesk } from '../../lib/services/demo/demo-desk';
import { verifyTallies } from '../../lib/services/ledger/verify';
import { anonymous, browserOf, person } from '../support/api';
import { startAfresh, useFreshDesk } from '../support/database';

useFreshDesk();
afterEach(() => vi.useRealTimers());

const signIn = (email: string, password: string) =>
  anonymous.send('POST /api/v1/session', { body: { email, password } });

async function demoFigures() {
  const { emails, password } = await openDemoDesk();
  const { strategies } = await browserOf(await signIn(emails[0], password)).call('GET /api/v1/leaderboard');
  return strategies.map(({ ownerId, lastTradeAt, ...figures }) => figures);
}

describe('the demo desk', () => {
  it('holds the records that it teaches with, and verifies', async () => {
    const strategies = await demoFigures();
    expect(strategies.length).toBeGreaterThanOrEqual(24);
    expect(strategies.map(({ wins, losses }) => `${wins}-${losses}`)).toEqual(
      expect.arrayContaining(['110-90', '9-1']),
    );
    expect(strategies.some(({ rawHitRate, netPnl }) => rawHitRate! > 0.8 && Number(netPnl) < 0)).toBe(true);
    expect(strategies.some(({ rawHitRate, netPnl, wins }) => wins > 0 && rawHitRate! < 0.4 && Number(netPnl) > 0)).toBe(
      true,
    );
    expect((await verifyTallies(MACHINE_OWNER)).discrepancies).toEqual([]);
  });

  it('shows every verdict and every flag', async () => {
    const strategies = await demoFigures();
    expect(new Set(strategies.map(({ verdict }) => verdict))).toEqual(new Set(VERDICTS));
    expect(new Set(strategies.flatMap(({ flags }) => flags))).toEqual(new Set(FLAGS));
  });

  it('has a worthless family whose best variant looks convincing alone', async () => {
    const { emails, password } = await openDemoDesk();
    const head = browserOf(await signIn(emails[0], password));
    const variantsShown = async (unfold: boolean) =>
      (await head.call('GET /api/v1/leaderboard', { query: { stage: 'backtest', unfold } })).strategies.filter(
        ({ family }) => family,
      );
    expect(await variantsShown(false)).toMatchObject([{ verdict: 'unproven', fold: { variants: 20 } }]);
    expect((await variantsShown(true))[0].sceptical.pEdge).toBeGreaterThan(0.95);
  });

  it('gives the review a merge and a back-dated import to find', async () => {
    const { emails, password } = await openDemoDesk();
    const { removals, backdatedImports } = await browserOf(await signIn(emails[0], password)).call(
      'GET /api/v1/review',
    );
    expect(JSON.stringify(removals.strategies)).toContain('Pairs (old sheet)');
    expect(backdatedImports.imports).toMatchObject([{ strategy: { name: 'Coin E' }, trades: 3, netPnl: '614' }]);
  });

  it('has the same figures on any day', async () => {
    const today = await demoFigures();
    await startAfresh();
    vi.setSystemTime(Date.now() + 100 * 86_400_000);
    expect(await demoFigures()).toEqual(today);
  });

  it('is seeded once, and has a new password at each start', async () => {
    const first = await openDemoDesk();
    const entries = await database().read.entry.count();
    const second = await openDemoDesk();
    expect(await database().read.entry.count()).toBe(entries);
    expect((await signIn(first.emails[0], first.password)).status).toBe(401);
    expect((await signIn(second.emails[0], second.password)).status).toBe(200);
  });

  it('refuses a database that holds a real desk', async () => {
    await person('head');
    await expect(openDemoDesk()).rejects.toThrow('holds a real desk');
    expect(await database().read.strategy.count()).toBe(0);
  });
});
