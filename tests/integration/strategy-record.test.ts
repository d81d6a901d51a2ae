import { beforeEach, describe, expect, it } from 'vitest';
import { database } from '../../lib/db/database';
import { MACHINE_OWNER } from '../../lib/domain/permissions';
import { NO_DETAILS } from '../../lib/domain/ledger/trade';
import { withLedger } from '../../lib/services/ledger/draft';
import { verifyTallies } from '../../lib/services/ledger/verify';
import { person, type Person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addStrategy, logTrade, moveTrade, voidTrade } from '../support/desk';
import { beliefOf, payoffsOf } from '../support/method';

useFreshDesk();

let head: Person;
let params: { id: number };

beforeEach(async () => {
  head = await person('head');
  params = { id: (await addStrategy(head, 'Carry')).id };
});

const log = (pnl: string, day: number, more = {}) =>
  logTrade(head, { strategy: 'Carry', pnl, closedAt: `2025-03-0${day}T12:00:00Z`, ...more });

describe("a strategy's trades", () => {
  const page = (query: object) => head.call('GET /api/v1/strategies/{id}/trades', { params, query });

  async function amountsByPage(query: object, betweenPages = async () => {}) {
    const pages = [];
    let cursor: string | undefined;
    do {
      const { trades, nextCursor } = await page({ ...query, limit: 2, cursor });
      pages.push(trades.map(({ pnl }) => pnl).join(' '));
      cursor = nextCursor ?? undefined;
      await betweenPages();
    } while (cursor);
    return pages;
  }

  it('are paged in close order, each once, through ties and while new ones arrive', async () => {
    for (const [index, day] of [5, 3, 3, 3, 4, 1].entries()) await log(String(index + 1), day);
    expect(await amountsByPage({ order: 'oldest' })).toEqual(['6 2', '3 4', '5 1']);
    expect(await amountsByPage({}, async () => void (await log('9', 9)))).toEqual(['1 5', '4 3', '2 6']);
  });

  it('list what was voided or moved apart, and a corrected trade only as it is now', async () => {
    const changes = [
      ['correct', { pnl: '10' }],
      ['move', { stage: 'paper' }],
      ['void', {}],
    ] as const;
    for (const [index, [kind, change]] of changes.entries()) {
      const { id, revision } = await log(String(index + 1), index + 1);
      await head.call(`POST /api/v1/trades/{id}/${kind}`, {
        params: { id },
        body: { revision, reason: 'Mistyped', ...change },
      });
    }
    expect(await amountsByPage({})).toEqual(['10']);
    expect(await amountsByPage({ show: 'removed' })).toEqual(['3 2']);
    expect(await amountsByPage({ stage: 'paper' })).toEqual(['2']);
  });

  it('list a trade that left and came back as current only, and as removed once when it is then voided', async () => {
    const pairs = await addStrategy(head, 'Pairs');
    const away = await moveTrade(head, await log('1', 1), { strategy: 'Pairs', stage: 'paper' });
    expect((await page({ show: 'removed' })).trades).toMatchObject([
      {
        removal: {
          kind: 'move',
          reason: 'Misfiled',
          movedTo: { strategyId: pairs.id, strategy: 'Pairs', stage: 'paper' },
        },
      },
    ]);

    const back = await moveTrade(head, away.current!, { strategy: 'Carry', stage: 'live' });
    expect([await amountsByPage({}), await amountsByPage({ show: 'removed' })]).toEqual([['1'], ['']]);

    const { history } = await voidTrade(head, back.current!);
    expect(await amountsByPage({})).toEqual(['']);
    expect((await page({ show: 'removed' })).trades.map(({ removal }) => removal)).toEqual([
      { kind: 'void', author: 'head', via: 'token', at: history[3].at, reason: 'Never filled', movedTo: null },
    ]);
  });

  it('say that a trade went with its import', async () => {
    const { id } = await head.call('POST /api/v1/imports', { raw: 'strategy,closed_at,pnl\nCarry,2025-03-03,5\n' });
    await head.call('POST /api/v1/imports/{id}/undo', { params: { id: id! }, body: {} });
    expect((await page({ show: 'removed' })).trades).toMatchObject([{ removal: { kind: 'undo', movedTo: null } }]);
  });

  it("read a time with no offset in the desk's zone", async () => {
    await head.call('PATCH /api/v1/desk', { body: { timeZone: 'America/New_York' } });
    const { closedAt } = await log('1', 1, { closedAt: '2025-07-01 16:00' });
    expect(Date.parse(closedAt)).toBe(Date.UTC(2025, 6, 1, 20));
  });
});

describe("a strategy's path", () => {
  const path = () => head.call('GET /api/v1/strategies/{id}/path', { params });
  const near = (value: number) => expect.closeTo(value, 9);

  it('is empty without trades', async () => {
    expect(await path()).toMatchObject({ points: [], pnl: [] });
  });

  it('steps at each decided position, in close order, while money moves at each trade', async () => {
    await log('-7', 4, { positionId: 'P1' });
    await log('0', 3);
    await log('10', 2);
    await log('3', 1, { positionId: 'P1' });
    const { points, pnl } = await path();
    // Beta(2, 1) has the distribution function x squared.
    const afterOneWin = { mean: near(2 / 3), pEdge: near(0.75), low: near(Math.sqrt(0.025)) };
    expect(points).toMatchObject([
      { decided: 1, wins: 1, date: '2025-03-02', flat: afterOneWin, sceptical: { mean: near(51 / 101) } },
      {
        decided: 2,
        wins: 1,
        date: '2025-03-04',
        flat: { mean: near(0.5), pEdge: near(beliefOf(payoffsOf([10, -4]), 'flat').pEdge) },
      },
    ]);
    expect(pnl.map(({ total }) => total)).toEqual(['3', '13', '13', '6']);
  });

  it("takes break-even and unevenness as they stood at the end of each trade's day", async () => {
    const days = [
      [40, -10, 25],
      [-3, 90],
      [-30, 5, 5, -12],
    ];
    for (const [index, amounts] of days.entries()) for (const pnl of amounts) await log(String(pnl), index + 1);

    const expected = days.flatMap((amounts, index) => {
      const earlier = days.slice(0, index).flat();
      const { t, k } = payoffsOf([...earlier, ...amounts]);
      return amounts.map((_, count) => {
        const sofar = { ...payoffsOf([...earlier, ...amounts.slice(0, count + 1)]), t, k };
        const [flat, sceptical] = [beliefOf(sofar, 'flat'), beliefOf(sofar)].map(({ mean, pEdge }) => ({
          mean: near(mean),
          pEdge: near(pEdge),
        }));
        return { breakEven: near(t), flat, sceptical };
      });
    });
    expect((await path()).points).toMatchObject(expected);
  });

  it.each([
    ['day', 4 * 3_600_000],
    ['trade', 1000],
  ])('samples a long record by %s, and ends on its totals', async (resolution, gapMs) => {
    // 1,500 positions of three parts, so some straddle the pages that the ledger is read in. Two in three win.
    const postings = Array.from({ length: 4500 }, (_, index) => {
      const position = Math.floor(index / 3);
      const facts = { closedAt: Date.UTC(2020, 0, 1) + index * gapMs, pnl: position % 3 ? 10n ** 8n : -(10n ** 8n) };
      return {
        add: { ...NO_DETAILS, ...facts, strategyId: params.id, stage: 'live' as const, positionId: `P${position}` },
      };
    });
    await database().write((write) =>
      withLedger(write, (ledger) => ledger.post({ actor: MACHINE_OWNER, kind: 'import' }, postings)),
    );
    const { points, pnl, ...rest } = await path();
    expect({ ...rest, points: points.length }).toMatchObject({ resolution, points: 400 });
    expect(points.at(-1)).toMatchObject({ decided: 1500, wins: 1000, flat: { mean: near(1001 / 1502) } });
    expect(pnl.at(-1)).toMatchObject({ trades: 4500, total: '1500' });
    expect((await verifyTallies(MACHINE_OWNER)).discrepancies).toEqual([]);
  });
});
