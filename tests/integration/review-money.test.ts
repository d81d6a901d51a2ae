import { describe, expect, it, vi } from 'vitest';
import { isUnchanged } from '../../components/review/review-wording';
import { DAY_MS, HOUR_MS } from '../../lib/domain/time/calendar';
import { addStrategy, changeStrategy, correctTrade, decide, logTrade, moveTrade, voidTrade } from '../support/desk';
import { csv, importText } from '../support/import';
import { freeze, head } from './review-desk';

const changes = () => head.call('GET /api/v1/review', { query: {} });
const ago = (days: number) => new Date(Date.now() - days * DAY_MS).toISOString();
const wait = (ms: number) => vi.setSystemTime(Date.now() + ms);
const log = (strategy: string, pnl: string, more = {}) => logTrade(head, { strategy, pnl, ...more });
const made = (name: string, netPnl: string) => ({ strategy: { name }, netPnl });

/** Thirty days that make 3,431, with a deepest fall of 100. */
async function steadyRecord() {
  const strategy = await addStrategy(head, 'Carry');
  const rows = Array.from(
    { length: 30 },
    (_, day) => `${ago(31 - day)},${day === 0 ? 631 : day % 3 === 1 ? -100 : 200}`,
  );
  await importText(head, csv('closed_at,pnl', ...rows), { strategy: 'Carry' });
  return strategy;
}

describe('the money since a review', () => {
  it('leads with a loss of 40,000 on a strategy that had made 3,431, until someone decides', async () => {
    const carry = await steadyRecord();
    expect((await changes()).money.traded.netPnl).toEqual({ USD: '3431' });
    await freeze();
    wait(HOUR_MS);
    await log('Carry', '-40000');
    const flagged = { flags: expect.arrayContaining(['outsized-loss']), causes: [{ at: ago(0), amount: '40000' }] };
    expect(await changes()).toMatchObject({
      money: { traded: { netPnl: { USD: '-40000' }, winners: [], losers: [made('Carry', '-40000')] } },
      needsDecision: [flagged],
      newFlags: [flagged],
      deepestDrawdowns: [{ from: '100', to: '40000' }],
    });

    await head.call('POST /api/v1/decisions', { body: { strategyId: carry.id, choice: 'keep', reason: 'A one-off' } });
    expect((await changes()).needsDecision).toEqual([]);
    await freeze();
    wait(DAY_MS);
    await log('Carry', '-90000');
    const again = { flags: ['outsized-loss'], causes: [{ amount: '90000' }] };
    expect(await changes()).toMatchObject({ newFlags: [again], needsDecision: [{ strategy: { name: 'Carry' } }] });
  });

  it('has news after a pause, a lowered worst day or an import of back-dated wins', async () => {
    const carry = await steadyRecord();
    await changeStrategy(head, carry, { worstDay: '5000' });
    async function after(act: () => Promise<unknown>) {
      await freeze();
      expect(isUnchanged(await changes())).toBe(true);
      await act();
      const review = await changes();
      expect(isUnchanged(review)).toBe(false);
      return review;
    }
    expect((await after(() => decide(head, carry, 'paused'))).decisions).toMatchObject([{ to: 'paused' }]);
    expect((await after(() => changeStrategy(head, carry, { worstDay: '500' }))).settingChanges).toMatchObject({
      total: 1,
      changes: [{ strategy: { name: 'Carry' }, setting: 'worstDay', from: '5000', to: '500' }],
    });
    const file = csv('closed_at,pnl', `${ago(60)},700.25`, `${ago(0.01)},50`, `${ago(-0.01)},9`);
    const imported = await after(async () => {
      wait(HOUR_MS);
      await importText(head, file, { strategy: 'Carry' });
    });
    expect(imported).toMatchObject({
      money: { traded: { netPnl: { USD: '9' }, trades: 1 }, restated: { strategies: [made('Carry', '750.25')] } },
      backdatedImports: { total: 1, imports: [{ trades: 2, ...made('Carry', '750.25'), undone: false }] },
    });
  });

  it("is exact in each currency, converts at each day's rate, and keeps corrections apart", async () => {
    for (const currency of ['USD', 'EUR', 'JPY'])
      await head.call('POST /api/v1/strategies', { body: { name: currency, currency } });
    for (const [date, rate] of [
      ['2025-01-01', '2'],
      ['2025-06-11', '3'],
    ] as const)
      await head.call('POST /api/v1/rates', { body: { currency: 'EUR', date, rate } });
    const old = await log('EUR', '-5');
    await freeze();
    wait(HOUR_MS);
    await log('EUR', '10');
    wait(DAY_MS);
    for (const [name, pnl] of [
      ['EUR', '100'],
      ['USD', '200.01'],
      ['JPY', '9000'],
    ] as const)
      await log(name, pnl);
    await log('USD', '77', { stage: 'paper' });
    await correctTrade(head, old, { pnl: '-1' });
    expect((await changes()).money).toMatchObject({
      traded: {
        netPnl: { USD: '200.01', EUR: '110', JPY: '9000' },
        converted: { currency: 'USD', netPnl: '520.01', leftOut: ['JPY'] },
        winners: [made('EUR', '110'), made('USD', '200.01'), made('JPY', '9000')],
      },
      restated: { netPnl: { EUR: '4' }, converted: { netPnl: '8' } },
    });
  });

  it('shows voided losses after their strategy is deleted, and takes a merge for neither a win nor a loss', async () => {
    const [gone, twin] = [await addStrategy(head, 'Gone'), await addStrategy(head, 'Twin')];
    await addStrategy(head, 'Heir');
    const loss = await log('Gone', '-300', { closedAt: ago(1) });
    await log('Twin', '-40', { closedAt: ago(2) });
    await log('Heir', '-5', { closedAt: ago(1) });
    await freeze();
    wait(HOUR_MS);
    await log('Twin', '8');
    await voidTrade(head, loss);
    await head.call('POST /api/v1/strategies/delete', { body: { ids: [gone.id] } });
    await head.call('POST /api/v1/strategies/{id}/merge', {
      params: { id: twin.id },
      body: { into: 'Heir', reason: 'Same' },
    });

    const { money, amendments, settingChanges, removals, deepestDrawdowns } = await changes();
    expect(money.traded).toMatchObject({ winners: [made('Heir', '8')], losers: [] });
    expect(money.restated.strategies).toMatchObject([{ strategy: { name: 'Gone', removed: true }, netPnl: '300' }]);
    expect(amendments.events.at(-1)).toMatchObject({
      kind: 'void',
      strategy: { name: 'Gone' },
      before: { pnl: '-300' },
    });
    expect(settingChanges.changes).toEqual([]);
    expect(removals.strategies).toMatchObject([
      { strategy: { name: 'Twin' }, mergedInto: 'Heir' },
      { strategy: { name: 'Gone' }, mergedInto: null, atReview: { netPnl: '-300' }, atMerge: null },
    ]);
    expect(deepestDrawdowns).toEqual([]);
  });

  it('freezes the totals and the sizes', async () => {
    await steadyRecord();
    const [
      {
        strategies: [sized],
      },
      { id },
    ] = [await head.call('GET /api/v1/sizing', {}), await freeze()];
    await log('Carry', '-40000', { closedAt: ago(3) });
    expect(await head.call('GET /api/v1/reviews/{id}', { params: { id } })).toMatchObject({
      totals: { netPnl: { USD: '3431' }, converted: { netPnl: '3431' }, traders: [{ netPnl: { USD: '3431' } }] },
      sizes: { strategies: [{ name: 'Carry', size: sized?.size, dailyRisk: sized?.dailyRisk, reason: sized?.reason }] },
    });
  });
});

describe('a loss turned into a win in steps', () => {
  type Step = { pnl: string } | { stage: 'live' | 'paper'; strategy?: string } | 'freeze';
  const [toPaper, toLive] = [{ stage: 'paper' }, { stage: 'live' }] as const;

  it.each<[string, string[], Step[], number]>([
    ['through zero', ['-9'], [{ pnl: '0' }, { pnl: '9' }], 1],
    ['across a review', ['-9'], [{ pnl: '0' }, 'freeze', { pnl: '9' }], 1],
    ['through paper', ['-9'], [toPaper, { pnl: '9' }, 'freeze', toLive], 1],
    [
      'through another strategy',
      ['-9'],
      [{ ...toPaper, strategy: 'Other' }, { pnl: '9' }, { ...toLive, strategy: 'Carry' }],
      1,
    ],
    ['as part of a position', ['5', '-9'], [{ pnl: '-5' }, 'freeze', { pnl: '-1' }], 1],
    ['only once', ['-9'], [{ pnl: '9' }, 'freeze', { pnl: '0' }, { pnl: '8' }], 0],
    ['never for a scratch', ['0'], [toPaper, { pnl: '9' }, toLive], 0],
  ])('is caught %s', async (_, parts, steps, expected) => {
    for (const name of ['Carry', 'Other']) await addStrategy(head, name);
    const logged = [];
    for (const pnl of parts) logged.push(await log('Carry', pnl, parts.length > 1 ? { positionId: 'P' } : {}));
    const { id } = logged.at(-1)!;
    for (const step of steps) {
      const trade = (await head.call('GET /api/v1/trades/{id}', { params: { id } })).current!;
      if (step === 'freeze') await freeze();
      else await ('pnl' in step ? correctTrade(head, trade, step) : moveTrade(head, trade, step));
    }
    const { events } = (await changes()).amendments;
    expect(events.reduce((sum, { lossesTurned }) => sum + lossesTurned, 0)).toBe(expected);
  });
});
