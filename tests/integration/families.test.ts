import { beforeEach, describe, expect, it } from 'vitest';
import { cautionsFor } from '../../components/compare/compare-wording';
import { contendersOf } from '../../components/compare/contenders';
import { answerSentence, cautionsOn } from '../../components/families/family-wording';
import { pEdgeNote } from '../../components/strategy/answer-wording';
import { person, type Person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addDays, addStrategy, changeStrategy, correctTrade, moveTrade, standingOf, voidTrade } from '../support/desk';
import { csv, importText, sendFile, tradesOf, undoImport } from '../support/import';
import { pEdgeOf, profitOf, sum } from '../support/method';

useFreshDesk();

let head: Person;
let trader: Person;
beforeEach(async () => {
  [head, trader] = [await person('head'), await person('trader')];
});

/** Each strategy's winning days out of 100. */
type Wins = Record<string, number>;
const daysOf = (wins: number) => Array.from({ length: 100 }, (_, day) => (day < wins ? 1 : -1));

function fileOf(variants: Wins) {
  const rows = Object.entries(variants).flatMap(([name, wins]) =>
    daysOf(wins).map((pnl, day) => `${name},${new Date(Date.UTC(2024, 0, 1 + day, 12)).toISOString()},${pnl}`),
  );
  return csv('strategy,closed_at,pnl', ...rows);
}

const BACKTEST = { strategy: undefined, stage: 'backtest', allowCopies: true } as const;
const importVariants = (variants: Wins, family?: string) =>
  importText(trader, fileOf(variants), family ? { ...BACKTEST, family } : BACKTEST);

async function addFamily(variants: Wins) {
  const report = await importVariants(variants, 'Cross');
  const [{ id }] = (await head.call('GET /api/v1/families')).families;
  return { report, params: { id }, ids: report.strategies.map((strategy) => strategy.id!) };
}

const read = (params: { id: number }, query = {}) => head.call('GET /api/v1/families/{id}', { params, query });
const board = (query = {}) => head.call('GET /api/v1/leaderboard', { query: { stage: 'backtest', ...query } });
const names = async (query = {}) => (await board(query)).strategies.map(({ name }) => name);
const evidenceOf = (wins: number, worstDay = 0) => profitOf(daysOf(wins), worstDay).evidence;

describe('a family', () => {
  it('divides evidence by the number tried, and passes only with a worst day', async () => {
    const { params, ids } = await addFamily({ A: 76, B: 55, C: 45 });
    expect(await read(params)).toMatchObject({ tried: 3, verdict: 'needs-limit' });

    await head.call('PATCH /api/v1/families/{id}', { params, body: { worstDay: '3' } });
    const own = [76, 55, 45].map((wins) => evidenceOf(wins, 3));
    const family = await read(params);
    expect(family.verdict).toBe('edge');
    expect(family.evidenceFor).toBeCloseTo(sum(own) / 3, 4);
    expect(family.strategies.map(({ evidenceFor }) => evidenceFor)).toEqual(own.map((e) => expect.closeTo(e / 3, 4)));
    expect(await standingOf(head, { id: ids[0] }, { stage: 'backtest' })).toMatchObject({ verdict: 'edge' });

    await trader.call('PATCH /api/v1/families/{id}', { params, body: { tried: 500 } });
    expect((await read(params)).verdict).toBe('unproven');
    expect(await standingOf(head, { id: ids[0] }, { stage: 'backtest' })).toMatchObject({
      verdict: 'unproven',
      evidenceFor: expect.closeTo(own[0] / 500, 6),
      why: expect.stringContaining('one of 500 variants tried in the family "Cross"'),
    });
    expect((await read(params, { to: '2024-01-10' })).verdict).toBe('too-early');
  });

  it('does not pass on the evidence of a variant that has no worst day', async () => {
    const { params, ids } = await addFamily({ A: 76, B: 55 });
    await changeStrategy(head, { id: ids[1] }, { worstDay: '1' });
    expect((await read(params)).verdict).toBe('needs-limit');
  });

  it('leaves live records alone', async () => {
    const live = await addDays(head, 'Live', 76, 24, { worstDay: '1' });
    await head.call('POST /api/v1/families', { body: { name: 'Cross', ids: [live.id], tried: 1000, worstDay: '50' } });
    expect((await board({ stage: 'live' })).strategies).toMatchObject([
      { name: 'Live', verdict: 'edge', evidenceFor: expect.closeTo(evidenceOf(76, 1), 4) },
    ]);
  });

  it('folds into one row, ranked with an allowance for the number tried', async () => {
    const { ids } = await addFamily({ Fast: 62, Slow: 50, Slower: 48, Slowest: 45 });
    await importVariants({ Lone: 59, Poor: 40 });
    const { total, strategies } = await board();
    expect(total).toBe(3);
    expect(strategies.map(({ rank, name }) => `${rank} ${name}`)).toEqual(['1 Lone', '2 Cross', '3 Poor']);
    expect(strategies[1]).toMatchObject({ id: ids[0], fold: { variants: 4, best: 'Fast' }, verdict: 'unproven' });
    expect(strategies[1].sceptical.pEdge).toBeCloseTo(pEdgeOf(62, 38) ** 4, 8);

    expect(await names({ limit: 1, offset: 1 })).toEqual(['Cross']);
    expect([await names({ search: 'slow' }), await names({ search: 'cro' })]).toEqual([['Cross'], ['Cross']]);
    expect(await names({ sort: 'name' })).toEqual(['Cross', 'Lone', 'Poor']);
    expect(await names({ unfold: true })).toEqual(['Fast', 'Lone', 'Slow', 'Slower', 'Slowest', 'Poor']);
    await changeStrategy(head, { id: ids[0] }, { archived: true, reason: 'Done with' });
    expect(await board()).toMatchObject({ total: 3, archived: 0 });
  });

  it('still counts variants that were archived, deleted, merged or taken out', async () => {
    const { params, ids } = await addFamily({ A: 70, B: 55, C: 45, D: 50, E: 52 });
    const [empty, heir] = [await addStrategy(trader, 'Empty'), await addStrategy(trader, 'Heir')];
    await trader.call('POST /api/v1/families', { body: { name: 'cross', ids: [empty.id] } });
    const merge = (id: number, into: string) =>
      head.call('POST /api/v1/strategies/{id}/merge', { params: { id }, body: { into, reason: 'Tidying' } });

    await trader.call('DELETE /api/v1/strategies/{id}', { params: { id: empty.id }, query: {} });
    await changeStrategy(head, { id: ids[1] }, { archived: true, reason: 'Done with' });
    await merge(ids[2], 'B');
    await head.call('POST /api/v1/families/{id}/take-out', { params, body: { ids: [ids[3]], reason: 'Another idea' } });
    await merge(ids[0], 'Heir');
    expect(await read(params)).toMatchObject({ variants: 3, departed: 3, tried: 6 });
    expect((await standingOf(head, heir, { stage: 'backtest' })).evidenceFor).toBeCloseTo(evidenceOf(70) / 6, 4);

    await head.call('POST /api/v1/families', { body: { name: 'Cross', ids: [ids[3]] } });
    expect(await read(params)).toMatchObject({ variants: 4, tried: 6 });
  });

  it('counts the variants of an undone import once, however often they come back', async () => {
    const { params, report } = await addFamily({ A: 70, B: 55, C: 45 });
    await undoImport(trader, report);
    expect(await names()).toEqual([]);
    await importVariants({ A: 70 }, 'Cross');
    expect(await read(params)).toMatchObject({ variants: 1, tried: 3 });
    await importVariants({ B: 55, C: 45, D: 50 }, 'Cross');
    expect(await read(params)).toMatchObject({ variants: 4, tried: 4 });
  });

  it('cannot be eased by its trader', async () => {
    const { params, ids } = await addFamily({ A: 70, B: 55 });
    await trader.call('PATCH /api/v1/families/{id}', { params, body: { tried: 50 } });
    const reason = 'Looks better';
    const refusals = [
      await trader.send('PATCH /api/v1/families/{id}', { params, body: { tried: 49 } }),
      await trader.send('PATCH /api/v1/families/{id}', { params, body: { worstDay: '1' } }),
      await trader.send('POST /api/v1/families/{id}/take-out', { params, body: { ids, reason } }),
      await trader.send('DELETE /api/v1/families/{id}', { params, query: { reason } }),
      await trader.send('POST /api/v1/families', { body: { name: 'Smaller', ids: [ids[0]] } }),
      await head.send('PATCH /api/v1/families/{id}', { params, body: { tried: 1 } }),
    ];
    expect(refusals.map(({ status }) => status)).toEqual([403, 403, 403, 403, 409, 400]);

    await head.call('DELETE /api/v1/families/{id}', { params, query: { reason } });
    expect(await names()).toEqual(['A', 'B']);
    const { changes } = await head.call('GET /api/v1/strategies/{id}/changes', { params: { id: ids[0] } });
    expect(changes).toMatchObject([{ setting: 'familyDissolved' }, { setting: 'familyTried', from: '2', to: '50' }]);
  });

  it('keeps its backtest trades unless a desk head moves them out', async () => {
    const { report } = await addFamily({ A: 70, B: 55 });
    await addStrategy(trader, 'Fresh');
    const [one, other] = await tradesOf(head, report);
    const trades = [{ id: one.id, revision: one.revision }];
    for (const to of [{ strategy: 'Fresh' }, { stage: 'paper' }, { strategy: 'B', stage: 'live' }] as const) {
      await expect(moveTrade(trader, one, to)).rejects.toThrow(/403.*is in the family/);
      expect((await trader.send('POST /api/v1/trades/move', { body: { trades, reason: 'Tidy', ...to } })).status).toBe(
        403,
      );
    }
    expect((await moveTrade(trader, one, { strategy: 'B' })).current?.strategy).toBe('B');
    expect((await moveTrade(head, other, { strategy: 'Fresh' })).current?.strategy).toBe('Fresh');
  });

  it('says what was changed by hand, and what its variants are warned of', async () => {
    const { params, report } = await addFamily({ A: 10, B: 0 });
    expect(cautionsOn(await read(params)).join()).not.toMatch(/by hand|than declared/);
    const trades = await tradesOf(head, report);
    const losses = trades.slice(10, 13).map(({ id, revision }) => ({ id, revision }));
    await trader.call('POST /api/v1/trades/void', { body: { trades: losses, reason: 'Bad ticks' } });
    await voidTrade(trader, trades[13]);
    await correctTrade(trader, trades[14], { pnl: '1' });
    await moveTrade(head, trades[15], { stage: 'paper' });
    await head.call('PATCH /api/v1/families/{id}', { params, body: { worstDay: '0.5' } });
    expect(cautionsOn(await read(params))).toEqual(
      expect.arrayContaining([
        'Backtest trades of A were changed by hand: 4 voided, 1 moved and 1 corrected, leaving 6 fewer losses and 1 more win.',
        expect.stringMatching(/^Worse day than declared: every variant/),
      ]),
    );
  });

  it("says beside a variant's own chances that it is one of many", async () => {
    const { params, ids } = await addFamily({ A: 70, B: 55 });
    await trader.call('PATCH /api/v1/families/{id}', { params, body: { tried: 100_000 } });
    const standing = await standingOf(head, { id: ids[0] }, { stage: 'backtest' });
    expect(standing.why).toContain('once every variant tried is allowed for');
    expect(pEdgeNote(standing)).toContain('as one of 100,000 tried');
    expect(pEdgeNote(await standingOf(head, { id: ids[0] }))).toContain('flat prior');
    const comparison = await head.call('GET /api/v1/compare', { query: { ids: ids.join(), stage: 'backtest' } });
    expect(cautionsFor(contendersOf(comparison, 'sceptical'), 'sceptical')[0]).toContain('one of 100,000 variants');
  });

  it('says so when it has no backtest to judge', async () => {
    const live = await addDays(head, 'Live', 3, 2);
    const { id } = await head.call('POST /api/v1/families', { body: { name: 'Cross', ids: [live.id] } });
    expect(answerSentence(await read({ id }))).toMatch(/^None of these has a backtest/);
  });

  it("refuses someone else's strategies, and a second currency, storing nothing", async () => {
    const { params, ids } = await addFamily({ A: 70 });
    const other = await person('trader', 'other');
    const euro = await addStrategy(trader, 'Euro', { currency: 'EUR' });
    const refusals = [
      await sendFile(other, fileOf({ Mine: 50 }), { ...BACKTEST, family: 'Cross' }),
      await other.send('POST /api/v1/families', { body: { name: 'Theirs', ids } }),
      await trader.send('POST /api/v1/families', { body: { name: 'Cross', ids: [euro.id] } }),
    ];
    expect(refusals.map(({ status }) => status)).toEqual([403, 403, 400]);
    expect(await names()).toEqual(['Cross', 'Euro']);
    expect((await read(params)).tried).toBe(1);
  });
});
