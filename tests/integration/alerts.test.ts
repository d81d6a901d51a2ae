import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { database } from '../../lib/db/database';
import { DAY_MS } from '../../lib/domain/time/calendar';
import { Lookout, lookout } from '../../lib/services/alerts/lookout';
import { startWatching } from '../../lib/services/alerts/watcher';
import { person, type Person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addStrategy, changeStrategy, correctTrade, decide, importDays, logTrade, voidTrade } from '../support/desk';
import { csv, importText, undoImport } from '../support/import';

useFreshDesk();
let head: Person;

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2025-06-10T15:00Z'), shouldAdvanceTime: true });
  vi.stubEnv('EDGEBOOK_WEBHOOK_URL', 'http://127.0.0.1/never-called');
  vi.stubEnv('EDGEBOOK_WEBHOOK_SECRET', `whsec_${Buffer.alloc(32, 7).toString('base64')}`);
  head = await person('head');
  await lookout().look();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

const passDays = (days: number) => vi.setSystemTime(Date.now() + days * DAY_MS);
const log = (pnl: number, closedAt?: string) => logTrade(head, { strategy: 'Carry', pnl: String(pnl), closedAt });
const repeated = (days: number[], times: number): number[] => Array(times).fill(days).flat();
const messages = async () =>
  (await database().read.delivery.findMany({ orderBy: { id: 'asc' } })).map(({ message }) => JSON.parse(message));

/** The alerts raised since this was last called, oldest first. */
async function news() {
  await lookout().look();
  const { alerts } = await head.call('GET /api/v1/alerts');
  await head.call('POST /api/v1/alerts/acknowledge', { body: {} });
  return alerts.reverse();
}
const texts = async () => (await news()).map(({ text }) => text);
const types = async () => (await news()).map(({ type }) => type);

/** A strategy with a trade a day up to yesterday, of which everyone has heard. */
async function carry(days: number[], settings = {}) {
  const strategy = await addStrategy(head, 'Carry', settings);
  await importDays(head, 'Carry', days, new Date(Date.now() - days.length * DAY_MS).toISOString().slice(0, 10));
  await news();
  return strategy;
}

describe('an alert is raised once for', () => {
  it('a changed verdict', async () => {
    await carry(repeated([-10], 29));
    await log(-10);
    expect(await news()).toMatchObject([
      { text: expect.stringMatching(/^Carry has gone from Too early to Losing\. Over 30 trading days/) },
    ]);
    await log(-1);
    expect(await news()).toEqual([]);
  });

  it('an outsized loss', async () => {
    await carry(repeated([10, -10], 11));
    await log(-41);
    expect(await news()).toMatchObject([{ type: 'outsized-loss', data: { date: '2025-06-10', loss: '41' } }]);
    await log(-5);
    passDays(1);
    expect(await news()).toEqual([]);
  });

  it('each day worse than declared, even a milder or an earlier one', async () => {
    await addStrategy(head, 'Carry', { worstDay: '100' });
    await log(-1500.5);
    expect(await texts()).toEqual([
      'Carry lost 1,500.50 USD on 10 Jun 2025, more than its declared worst day of 100.00 USD.',
    ]);
    await log(-20);
    expect(await news()).toEqual([]);
    passDays(1);
    await log(-100);
    expect(await news()).toEqual([]);
    await log(-1);
    await log(-200, '2025-06-09T12:00Z');
    expect((await news()).map(({ data }) => [data.date, data.loss])).toEqual([
      ['2025-06-09', '200'],
      ['2025-06-11', '101'],
    ]);
  });

  it('each fall past the drawdown limit, however often it crosses the line', async () => {
    await carry([500], { drawdownLimit: '100' });
    await log(-101);
    expect(await texts()).toEqual(['Carry is 101.00 USD below its peak, past its drawdown limit of 100.00 USD.']);
    for (const pnl of [5, -5, 5, -5, 300]) {
      await log(pnl);
      expect(await news()).toEqual([]);
    }
    passDays(1);
    await log(-150);
    expect(await types()).toEqual(['past-drawdown-limit']);
  });

  it('a real loss, after a mistyped one was put right', async () => {
    await carry(repeated([10, -9], 11), { worstDay: '300', drawdownLimit: '1000' });
    const all = ['outsized-loss', 'past-drawdown-limit', 'worse-than-declared'];
    const mistyped = await log(-5000);
    expect((await types()).sort()).toEqual(all);
    await correctTrade(head, mistyped, { pnl: '-5' });
    expect(await news()).toEqual([]);
    await log(-3000);
    expect((await types()).sort()).toEqual(all);
  });

  it('a fall past the drawdown limit that was made good before anyone looked', async () => {
    await carry([50, 50], { drawdownLimit: '1000' });
    await log(-1500);
    await log(1400);
    expect(await texts()).toEqual([
      'Carry fell 1,500.00 USD below its peak, past its drawdown limit of 1,000.00 USD, and has since come back within it.',
    ]);
    await log(5);
    passDays(1);
    expect(await news()).toEqual([]);
  });

  it('each day of trading while stopped, and for one found weeks later', async () => {
    await decide(head, await carry([5]), 'paused');
    passDays(20);
    await log(1, '2025-06-12T09:00Z');
    expect(await texts()).toEqual([expect.stringMatching(/^Carry is paused, yet it traded on 12 Jun 2025, 09:00/)]);
    for (const expected of [['traded-while-stopped'], []]) {
      await log(1);
      expect(await types()).toEqual(expected);
    }
  });

  it('decay', async () => {
    await carry(repeated([1, 1, 1, -1], 25));
    passDays(20);
    await importDays(head, 'Carry', repeated([-1], 20), '2025-06-10');
    expect(await types()).toContain('decaying');
    await log(-0.01);
    expect(await types()).not.toContain('decaying');
  });

  it('silence, though no server ran on the day that it began', async () => {
    await carry([5, 5]);
    passDays(5);
    expect(await news()).toEqual([]);
    passDays(4);
    expect(await texts()).toEqual(['Carry has had no trade for 10 days, since 9 Jun 2025. Results may be missing.']);
    passDays(1);
    expect(await news()).toEqual([]);
  });

  it('a loss turned into a win', async () => {
    await addStrategy(head, 'Carry');
    await correctTrade(head, await log(-5), { pnl: '-4' });
    await correctTrade(head, await log(-5), { pnl: '5' });
    expect(await texts()).toEqual([`Carry had a loss turned into a win by ${head.name}. Reason: Mistyped`]);
    expect(await news()).toEqual([]);
  });

  it('a bad day while every server was down for weeks', async () => {
    await carry([5], { worstDay: '100' });
    await log(-200);
    passDays(20);
    await log(5);
    await new Lookout().look();
    expect(await types()).toEqual(['worse-than-declared']);
  });

  it('an event that several instances see at once', async () => {
    await carry([5], { worstDay: '100' });
    const instances = [new Lookout(), new Lookout(), lookout()];
    for (const pnl of [-200, -1]) {
      await log(pnl);
      await Promise.all(instances.map((instance) => instance.look()));
    }
    const [alert, ...others] = await news();
    expect(others).toEqual([]);
    expect(await messages()).toMatchObject([
      { uid: alert.uid, type: 'worse-than-declared', data: { strategy: 'Carry' } },
    ]);
  });
});

describe('nobody is flooded by', () => {
  it('a verdict that flickers, and where it settles is told the next day', async () => {
    await carry(repeated([-10], 29));
    const told = [];
    for (let round = 0; round < 4; round++) {
      const trade = await log(-10);
      told.push(...(await news()));
      await voidTrade(head, trade);
      told.push(...(await news()));
    }
    await log(-10);
    told.push(...(await news()));
    expect(told.map(({ data }) => data.to)).toEqual(['losing', 'too-early']);
    passDays(1);
    expect(await news()).toMatchObject([{ data: { from: 'too-early', to: 'losing' } }]);
  });

  it('old history, a merge or an undo', async () => {
    const settings = { worstDay: '20', drawdownLimit: '50' };
    const [old, twin] = [await addStrategy(head, 'Carry', settings), await addStrategy(head, 'Twin', settings)];
    await news();
    await importDays(head, 'Carry', [...repeated([-10], 40), -500]);
    expect(await news()).toEqual([]);
    const more = await importDays(head, 'Carry', [-30, -40, -50], '2024-06-01');
    expect(await news()).toEqual([]);
    await undoImport(head, more);
    expect(await news()).toEqual([]);
    await head.call('POST /api/v1/strategies/{id}/merge', {
      params: { id: old.id },
      body: { into: twin.name, reason: 'The same' },
    });
    passDays(1);
    expect(await news()).toEqual([]);
  });

  describe('a merge of bad days that were already announced', () => {
    async function merge({ id }: { id: number }, into: string) {
      await head.call('POST /api/v1/strategies/{id}/merge', { params: { id }, body: { into, reason: 'The same' } });
    }
    async function withBadDay(closedAt?: string) {
      const strategy = await carry([5], { worstDay: '100' });
      const trade = await log(-200, closedAt);
      expect(await types()).toEqual(['worse-than-declared']);
      return { strategy, trade };
    }

    it.each([
      ['a recent day, into a record with trades', undefined, true],
      ['a recent day, into an empty one', undefined, false],
      ['an old day', '2025-01-06T12:00Z', true],
    ])('%s', async (_, closedAt, hasTrades) => {
      const { strategy } = await withBadDay(closedAt);
      await addStrategy(head, 'Twin', { worstDay: '100' });
      if (hasTrades) await logTrade(head, { strategy: 'Twin', pnl: '5' });
      await news();
      await merge(strategy, 'Twin');
      expect(await news()).toEqual([]);
    });

    it('twice over while no server looked', async () => {
      const { strategy } = await withBadDay();
      const twin = await addStrategy(head, 'Twin');
      await addStrategy(head, 'Triplet');
      await merge(strategy, 'Twin');
      await merge(twin, 'Triplet');
      await new Lookout().look();
      expect(await news()).toEqual([]);
    });

    it('but a day that only the merge makes bad is told', async () => {
      const { strategy } = await withBadDay();
      await addStrategy(head, 'Twin', { worstDay: '100' });
      for (const name of ['Carry', 'Twin'])
        await logTrade(head, { strategy: name, pnl: '-70', closedAt: '2025-06-06T12:00Z' });
      expect(await news()).toEqual([]);
      await merge(strategy, 'Twin');
      expect(await news()).toMatchObject([{ data: { strategy: 'Twin', date: '2025-06-06', loss: '140' } }]);
    });

    it('but a real loss is told after the merged one is voided', async () => {
      const { strategy, trade } = await withBadDay();
      await addStrategy(head, 'Twin');
      await merge(strategy, 'Twin');
      await news();
      const moved = await head.call('GET /api/v1/trades/{id}', { params: { id: trade.id } });
      await voidTrade(head, moved.current!);
      await news();
      await logTrade(head, { strategy: 'Twin', pnl: '-300' });
      expect(await news()).toMatchObject([{ data: { strategy: 'Twin', loss: '300' } }]);
    });
  });

  it('a new time zone, which moves a known bad day', async () => {
    await carry([5], { worstDay: '100' });
    await log(-200, '2025-06-08T20:00Z');
    expect(await types()).toEqual(['worse-than-declared']);
    await head.call('PATCH /api/v1/desk', { body: { timeZone: 'Asia/Tokyo' } });
    expect(await news()).toEqual([]);
  });

  it('a burst: all are listed, and most are sent as one summary', async () => {
    const names = Array.from({ length: 12 }, (_, at) => `Strategy ${at}`);
    for (const name of names) await addStrategy(head, name, { worstDay: '100' });
    await importText(
      head,
      csv('strategy,closed_at,pnl', ...names.map((name, at) => `${name},2025-06-10T09:00Z,-${200 + at}`)),
      { strategy: undefined },
    );
    expect(await news()).toHaveLength(12);
    const sent = await messages();
    expect(sent.map(({ type }) => type)).toEqual([...Array(5).fill('worse-than-declared'), 'summary']);
    expect(sent[5].text).toBe('7 more alerts came at once: worse day than declared (7). They are on the Alerts page.');
    expect(sent.map(({ data }) => data.loss ?? data.summarises)).toEqual(['211', '210', '209', '208', '207', 7]);
  });
});

describe('the watch', () => {
  it('writes nothing for an everyday trade, and leaves paper records alone', async () => {
    await carry([5], { worstDay: '100' });
    await log(3);
    await logTrade(head, { strategy: 'Carry', stage: 'paper', pnl: '-900' });
    const write = vi.spyOn(database(), 'write');
    await lookout().look();
    expect(write).not.toHaveBeenCalled();
  });

  it('runs by itself, and makes up for a look that failed', async () => {
    const failures: unknown[] = [];
    await addStrategy(head, 'Carry', { drawdownLimit: '100' });
    await log(-200);
    vi.spyOn(database(), 'write').mockRejectedValueOnce(new Error('The disk is full'));
    const watcher = await startWatching((error) => failures.push(error));
    await expect.poll(async () => (await head.call('GET /api/v1/alerts')).open, { timeout: 20_000 }).toBe(1);
    await watcher.stop();
    expect(failures).toEqual([new Error('The disk is full')]);
  });
});

it('lets a trader acknowledge only their own alerts, and keeps those that they have not seen', async () => {
  const trader = await person('trader');
  const own = await addStrategy(head, 'Carry', { worstDay: '1' });
  await changeStrategy(head, own, { ownerId: trader.id, reason: 'Handed over' });
  await addStrategy(head, 'Trend', { worstDay: '1' });
  for (const [strategy, day] of [
    ['Carry', '08'],
    ['Trend', '09'],
    ['Carry', '10'],
  ]) {
    await logTrade(head, { strategy, pnl: '-5', closedAt: `2025-06-${day}` });
    await lookout().look();
  }
  const [latest, other, first] = (await trader.call('GET /api/v1/alerts')).alerts;
  const one = 'POST /api/v1/alerts/{id}/acknowledge';
  expect((await trader.send(one, { params: { id: other.id } })).status).toBe(403);
  expect((await head.send(one, { params: { id: 99 } })).status).toBe(404);
  expect(await trader.call('POST /api/v1/alerts/acknowledge', { body: { through: other.id } })).toEqual({
    acknowledged: 1,
  });
  expect(await head.call(one, { params: { id: first.id } })).toMatchObject({ acknowledged: { by: trader.name } });
  expect(await head.call('GET /api/v1/alerts')).toMatchObject({ alerts: [latest, other], total: 2, open: 2 });
  expect(await head.call('GET /api/v1/alerts', { query: { show: 'all', limit: 1, offset: 2 } })).toMatchObject({
    alerts: [{ id: first.id }],
    total: 3,
  });
});
