import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import type { Results } from '../../lib/contracts/totals';
import { seededRandom } from '../../lib/stats/random';
import { person, type Person } from '../support/api';
import { useFreshDesk } from '../support/database';
import {
  addResults,
  addStrategy,
  changeStrategy,
  correctTrade,
  decide,
  logTrade,
  moveTrade,
  voidTrade,
} from '../support/desk';
import { profitOf } from '../support/method';
import { dateIn } from './figures-model';
import { totalsModel, type Credited, type ModelRates } from './totals-model';

useFreshDesk();

let head: Person;
beforeEach(async () => void (head = await person('head')));
afterEach(() => void vi.useRealTimers());

const HOUR_MS = 3_600_000;
const summary = (query = {}) => head.call('GET /api/v1/summary', { query });
const setRate = (currency: string, date: string, rate: string) =>
  head.call('POST /api/v1/rates', { body: { currency, date, rate } });
const setClock = (now: number | string) => vi.useFakeTimers({ toFake: ['Date'], now: new Date(now) });
const totalOf = ({ netPnl, converted, trades, unpriced, maxDrawdown }: Results) => ({
  netPnl,
  converted,
  trades,
  unpriced,
  maxDrawdown,
});

describe('totals', () => {
  it.each([1, 2])('equal a recount after every random change: seed %i', async (seed) => {
    const random = seededRandom(seed);
    const below = (limit: number) => Math.floor(random() * limit);
    const pick = <T>(items: T[]) => items[below(items.length)];
    const start = Date.parse('2025-03-01T00:00:00Z');
    let [now, timeZone, base] = [start + 100 * HOUR_MS, 'UTC', 'USD'];
    setClock(now);
    const owners = [(await person('trader', 'one')).id, (await person('trader', 'two')).id, null];
    const strategies: {
      id: number;
      name: string;
      currency: string;
      ownerId: string | null;
      past: [string, string | null][];
    }[] = [];
    for (const [at, currency] of ['USD', 'USD', 'EUR', 'EUR', 'JPY'].entries()) {
      const ownerId = owners[at % 3];
      const { id, name } = await addStrategy(head, `Strategy ${at}`, { currency, ownerId });
      strategies.push({ id, name, currency, ownerId, past: [] });
    }
    const rates: Record<string, ModelRates> = { USD: {}, EUR: {} };
    const anyTime = () => now - below((now - start) / HOUR_MS) * HOUR_MS;
    const anyDate = () => dateIn('UTC')(anyTime());
    const anyPlace = (among = strategies) => ({
      strategy: pick(among),
      stage: pick(['live', 'live', 'paper'] as const),
    });
    const anyFacts = () => ({ cents: random() < 0.1 ? null : below(2001) - 1000, closedAt: anyTime() });
    const sent = ({ cents, closedAt }: ReturnType<typeof anyFacts>) => ({
      ...(cents === null ? { outcome: 'loss' as const } : { pnl: (cents / 100).toFixed(2) }),
      closedAt: new Date(closedAt).toISOString(),
    });
    const trades: (ReturnType<typeof anyPlace> & ReturnType<typeof anyFacts> & { id: number; revision: number })[] = [];

    async function log() {
      const trade = { ...anyPlace(), ...anyFacts() };
      const { id, revision } = await logTrade(head, {
        strategy: trade.strategy.name,
        stage: trade.stage,
        ...sent(trade),
      });
      trades.push({ ...trade, id, revision });
    }
    async function correct() {
      const [trade, facts] = [pick(trades), anyFacts()];
      Object.assign(trade, facts, { revision: (await correctTrade(head, trade, sent(facts))).current!.revision });
    }
    async function move() {
      const trade = pick(trades);
      const to = anyPlace(strategies.filter(({ currency }) => currency === trade.strategy.currency));
      if (to.strategy === trade.strategy && to.stage === trade.stage) return;
      const { current } = await moveTrade(head, trade, { strategy: to.strategy.name, stage: to.stage });
      Object.assign(trade, to, { revision: current!.revision });
    }
    async function changeRate() {
      const currency = pick(['USD', 'EUR', 'JPY'].filter((each) => each !== base));
      const dated = (rates[base][currency] ??= {});
      const stale = random() < 0.3 && pick(Object.keys(dated));
      if (!stale) {
        const date = anyDate();
        return setRate(currency, date, ((dated[date] = 1 + below(2e6)) / 1e6).toFixed(6));
      }
      Reflect.deleteProperty(dated, stale);
      return head.call('DELETE /api/v1/rates/{currency}', { params: { currency }, query: { from: stale, to: stale } });
    }
    /** On a day of its own, on which the outgoing owner has closed a trade. */
    async function handOn() {
      setClock((now += 72 * HOUR_MS));
      const strategy = pick(strategies);
      const trade = { strategy, stage: 'live' as const, cents: 100, closedAt: now };
      const { id, revision } = await logTrade(head, { strategy: strategy.name, ...sent(trade) });
      trades.push({ ...trade, id, revision });
      const ownerId = pick(owners.filter((each) => each !== strategy.ownerId));
      await changeStrategy(head, strategy, { ownerId, pastResults: 'stay', reason: 'Handed on' });
      strategy.past.push([dateIn(timeZone)(now), strategy.ownerId]);
      strategy.ownerId = ownerId;
    }
    const changeDesk = () =>
      head.call('PATCH /api/v1/desk', {
        body: {
          timeZone: (timeZone = pick(['UTC', 'Pacific/Auckland'])),
          currency: (base = pick(['USD', 'USD', 'EUR'])),
        },
      });
    const voidOne = () => voidTrade(head, trades.splice(below(trades.length), 1)[0]);
    const steps = [
      log,
      log,
      log,
      log,
      correct,
      correct,
      move,
      move,
      voidOne,
      changeRate,
      changeRate,
      changeRate,
      handOn,
      changeDesk,
    ];

    for (let step = 0; step < 80; step++) {
      await (trades.length < 5 ? log() : pick<() => unknown>(steps)());
      const [from, to] = random() < 0.5 ? [] : [anyDate(), anyDate()].sort();
      const query = { stage: anyPlace().stage, from, to };
      const atStage = trades
        .filter(({ stage }) => stage === query.stage)
        .map(({ strategy, cents, closedAt }): Credited => {
          const date = dateIn(timeZone)(closedAt);
          const [, ownerId] = strategy.past.find(([last]) => date <= last) ?? ['', strategy.ownerId];
          return { date, cents, currency: strategy.currency, ownerId };
        });
      const inRange = atStage.filter(({ date }) => (from ?? '0') <= date && date <= (to ?? '9'));
      const modelOf = (ownerId?: string | null) =>
        totalsModel(
          inRange.filter((trade) => ownerId === undefined || trade.ownerId === ownerId),
          base,
          rates[base],
        );

      const desk = await summary(query);
      expect(totalOf(desk)).toEqual(modelOf().total);
      expect(new Map(desk.traders.map((trader) => [trader.ownerId, totalOf(trader)]))).toEqual(
        new Map(atStage.map(({ ownerId }) => [ownerId, modelOf(ownerId).total])),
      );
      const whose = pick([undefined, ...owners]);
      const { days } = await head.call('GET /api/v1/summary/days', {
        query: { ...query, ownerId: whose === null ? 'none' : whose },
      });
      expect(days).toEqual(modelOf(whose).days);
    }
  });

  it('run from the start of the day, week, month and year on the desk’s own clock', async () => {
    // Thursday 6 March in Auckland, and still Wednesday in UTC.
    setClock('2025-03-05T20:00:00Z');
    await head.call('PATCH /api/v1/desk', { body: { timeZone: 'Pacific/Auckland' } });
    await addStrategy(head, 'Carry');
    const dates = ['2025-03-06', '2025-03-03', '2025-03-02', '2025-03-01', '2025-02-28', '2025-01-01', '2024-12-31'];
    for (const [at, closedAt] of dates.entries()) await logTrade(head, { strategy: 'Carry', pnl: 10 ** at, closedAt });

    const { toDate, netPnl, today } = await summary({ to: '2024-12-31' });
    expect([today, netPnl.USD]).toEqual(['2025-03-06', '1000000']);
    expect(Object.values(toDate).map((total) => total.netPnl.USD)).toEqual(['1', '11', '1111', '111111']);

    setClock('2025-03-06T20:00:00Z');
    expect((await summary({ to: '2024-12-31' })).toDate.day.trades).toBe(0);
  });

  it('keep a strategy that was retired and archived, and its days with the trader who handed it on', async () => {
    const [first, second] = [await person('trader', 'first'), await person('trader', 'second')];
    setClock('2024-01-02T18:00:00Z');
    const carry = await addResults(head, '=Carry', [-70, 'loss'], { ownerId: first.id });
    await changeStrategy(head, carry, { ownerId: second.id, pastResults: 'stay', reason: 'Handed on' });
    setClock('2024-01-03T18:00:00Z');
    await logTrade(head, { strategy: '=Carry', pnl: '20' });
    await changeStrategy(head, carry, { archived: true, reason: 'Done with' });

    expect((await summary()).netPnl).toEqual({ USD: '-50' });
    expect(await head.call('GET /api/v1/traders/{id}', { params: { id: first.id } })).toMatchObject({
      netPnl: { USD: '-70' },
      strategies: [{ name: '=Carry', netPnl: '-70', trades: 2, unpriced: 1, handedOn: '2024-01-02', archived: true }],
    });
    const lines = (await (await head.request('GET /api/v1/exports/daily-pnl.csv')).text()).trim().split('\n');
    expect(lines).toEqual([
      'date,strategy,owner,stage,trades,trades_without_amount,net_pnl,currency,rate,converted_pnl,desk_currency',
      "2024-01-01,'=Carry,first,live,1,0,-70,USD,1,-70,USD",
      "2024-01-02,'=Carry,first,live,1,1,,USD,1,,USD",
      "2024-01-03,'=Carry,second,live,1,0,20,USD,1,20,USD",
    ]);
    expect((await head.send('GET /api/v1/traders/{id}', { params: { id: 'nobody' } })).status).toBe(404);
  });
});

describe('a verdict on summed days', () => {
  const dollars = Array.from({ length: 120 }, (_, day) => [30, 20, -10][day % 3]);
  const euros = Array.from({ length: 120 }, (_, day) => [10, -15, 25, 5][day % 4]);
  const verdict = async () => (await summary()).verdict;

  it('weighs the converted days, and waits for every rate, worst day and amount', async () => {
    const { id: ownerId } = await person('trader');
    await addResults(head, 'Dollars', dollars, { ownerId, worstDay: '90' });
    const second = await addResults(head, 'Euros', euros, { ownerId, currency: 'EUR' });
    expect(await summary()).toMatchObject({ verdict: null, evidenceFor: null, why: expect.stringContaining('EUR') });

    await setRate('EUR', '2024-01-01', '2');
    expect(await summary()).toMatchObject({ verdict: 'needs-limit', why: expect.stringContaining('for Euros.') });
    await decide(head, second, 'paused');
    expect(await verdict()).toBe('edge');

    await changeStrategy(head, second, { worstDay: '60', reason: 'Agreed' });
    const days = dollars.map((pnl, day) => pnl + 2 * euros[day]).filter(Boolean);
    const { traders, ...desk } = await summary();
    for (const judged of [desk, traders[0]]) {
      // 90 and twice 60 are two sides of a right-angled triangle whose third is 150.
      expect(judged).toMatchObject({ verdict: 'edge', observations: days.length, worstDay: 150 });
      expect(judged.evidenceFor! / profitOf(days, 150).evidence).toBeCloseTo(1, 5);
    }

    await logTrade(head, { strategy: 'Dollars', outcome: 'loss' });
    expect(await verdict()).toBe('needs-amounts');
    expect((await summary({ to: '2024-01-20' })).verdict).toBe('too-early');
  });

  it('is not bought by retiring what lost, or what has no worst day', async () => {
    await decide(head, await addResults(head, 'Winner', dollars), 'retired');
    expect(await verdict()).toBe('needs-limit');
    await decide(
      head,
      await addResults(
        head,
        'Loser',
        dollars.map((pnl) => -2 * pnl),
      ),
      'retired',
    );
    const desk = await summary();
    expect(desk.verdict).toBe('losing');
    expect(desk.evidenceAgainst! / profitOf(dollars).evidence).toBeCloseTo(1, 5);
  });

  it('is withheld where most trades have no amount', async () => {
    await addResults(head, 'Outcomes', Array(60).fill('win'));
    expect(await summary()).toMatchObject({ verdict: 'needs-amounts', unpriced: 60, evidenceFor: null });
  });
});
