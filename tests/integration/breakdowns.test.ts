import fc from 'fast-check';
import { DateTime } from 'luxon';
import { expect, it } from 'vitest';
import { DIMENSIONS, type Dimension } from '../../lib/domain/breakdown/dimensions';
import { person, type Caller } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addStrategy, changeStrategy, correctTrade, logTrade, moveTrade, standingOf, voidTrade } from '../support/desk';
import { csv, importText, tradesOf, undoImport } from '../support/import';
import { SEEDED } from '../unit/seeded';

useFreshDesk();

const breakdownOf = (by: Caller, { id }: { id: number | null }, query = {}) =>
  by.call('GET /api/v1/strategies/{id}/breakdown', { params: { id: id! }, query });

async function rowsOf(by: Caller, strategy: { id: number | null }, query: object) {
  const { slices } = await breakdownOf(by, strategy, query);
  return Object.fromEntries(
    slices.map((row) => [row.value, [row.wins, row.losses, row.scratches, Number(row.netPnl)]]),
  );
}

const MINUTE = 60_000;
/** Four weeks in which New York, London and Lord Howe all change their clocks. */
const START = Date.UTC(2024, 2, 9);
const maybe = <T>(...values: T[]) => fc.constantFrom<T | null>(...values, null);

const anyTrade = fc.record({
  closed: fc.integer({ min: 0, max: 30 * 48 }).map((halfHours) => START + 30 * MINUTE * halfHours + 7 * MINUTE),
  heldMinutes: maybe(0.5, 1, 20, 30, 600, 1440, 20_000),
  pnl: fc.integer({ min: -9, max: 9 }),
  symbol: maybe('NQ', 'ES'),
  side: maybe<'long' | 'short'>('long', 'short'),
  positionId: maybe('A', 'B', 'C', null, null),
  tags: fc.subarray(['news', 'open']),
});
type Trade = typeof anyTrade extends fc.Arbitrary<infer T> ? T : never;

const openOf = ({ closed, heldMinutes }: Trade) => (heldMinutes === null ? [] : [closed - heldMinutes * MINUTE]);

function factsOf(trade: Trade) {
  const { closed, pnl, symbol, side, positionId } = trade;
  const openedAt = openOf(trade).map((time) => new Date(time).toISOString())[0] ?? null;
  return { closedAt: new Date(closed).toISOString(), openedAt, pnl, symbol, side, positionId };
}

function valuesOf(parts: Trade[], zone: string): Record<Dimension, (string | null)[]> {
  const only = (values: (string | null)[]) => {
    const distinct = [...new Set(values.filter(Boolean))];
    return distinct.length === 1 ? distinct : [null];
  };
  const [opens, closes] = [parts.flatMap(openOf), parts.map(({ closed }) => closed)];
  const start = DateTime.fromMillis(Math.min(...(opens.length > 0 ? opens : closes)), { zone, locale: 'en' });
  const minutes = (Math.max(...closes) - start.toMillis()) / MINUTE;
  const bands = {
    '7 days or more': 10_080,
    '1 to 7 days': 1440,
    '2 to 24 hours': 120,
    '30 minutes to 2 hours': 30,
    '5 to 30 minutes': 5,
    '1 to 5 minutes': 1,
    'Under 1 minute': 0,
  };
  const tags = [...new Set(parts.flatMap((part) => part.tags))];
  return {
    symbol: only(parts.map(({ symbol }) => symbol)),
    side: only(parts.map(({ side }) => side)),
    tag: tags.length > 0 ? tags : [null],
    weekday: [start.weekdayLong],
    hour: [start.toFormat("HH':00'")],
    holding: [opens.length > 0 ? Object.entries(bands).find(([, least]) => minutes >= least)![0] : null],
  };
}

/** From the trades as they were typed, with Luxon for the clock. */
function recount(trades: Trade[], by: Dimension, zone: string, band: number, { from = '0', to = '9' }) {
  const isInRange = (time: number) => {
    const date = DateTime.fromMillis(time, { zone }).toISODate()!;
    return date >= from && date <= to;
  };
  const sum = (parts: Trade[]) => parts.reduce((total, { pnl }) => total + pnl, 0);
  const rows: Record<string, number[]> = {};
  for (const id of new Set(trades.map((trade, at) => trade.positionId ?? at))) {
    const parts = trades.filter((trade, at) => (trade.positionId ?? at) === id);
    const booked = parts.filter(({ closed }) => isInRange(closed));
    if (booked.length === 0) continue;
    for (const value of valuesOf(parts, zone)[by]) {
      const row = (rows[String(value)] ??= [0, 0, 0, 0]);
      row[3] += sum(booked);
      if (isInRange(Math.max(...parts.map(({ closed }) => closed))))
        row[sum(parts) > band ? 0 : sum(parts) < -band ? 1 : 2]++;
    }
  }
  return rows;
}

const anyHistory = fc.record({
  trades: fc.array(anyTrade, { minLength: 6, maxLength: 12 }),
  edits: fc.array(
    fc.record({
      kind: fc.constantFrom('log', 'correct', 'void', 'tag', 'move away and back', 'band', 'zone'),
      which: fc.nat(),
      trade: anyTrade,
    }),
    { minLength: 4, maxLength: 5 },
  ),
  period: fc.constantFrom({}, { from: '2024-03-11' }, { from: '2024-03-15', to: '2024-03-31' }),
});

it('equals a recount after every kind of change', { timeout: 120_000 }, async () => {
  const head = await person('head');
  const zones = ['America/New_York', 'Europe/London', 'Australia/Lord_Howe'];
  let [runs, zone] = [0, zones[0]];
  await head.call('PATCH /api/v1/desk', { body: { timeZone: zone } });
  const current = async (id: number) => (await head.call('GET /api/v1/trades/{id}', { params: { id } })).current!;

  const property = fc.asyncProperty(anyHistory, async ({ trades, edits, period }) => {
    const strategy = await addStrategy(head, `Run ${++runs}`);
    const typed = new Map<number, Trade>();
    let band = 0;
    async function log(trade: Trade) {
      const logged = await logTrade(head, { strategy: strategy.name, ...factsOf(trade), tags: trade.tags });
      typed.set(logged.id, trade);
    }
    async function check() {
      for (const by of DIMENSIONS)
        expect(await rowsOf(head, strategy, { by, ...period })).toEqual(
          recount([...typed.values()], by, zone, band, period),
        );
      const { wins, losses, scratches, netPnl } = await standingOf(head, strategy, period);
      expect((await breakdownOf(head, strategy, period)).whole).toMatchObject({ wins, losses, scratches, netPnl });
    }
    for (const trade of trades) await log(trade);
    await check();

    for (const { kind, which, trade } of edits) {
      const [id, was] = [...typed][which % typed.size];
      if (kind === 'log') await log(trade);
      if (kind === 'band') await changeStrategy(head, strategy, { scratchBand: (band = band + 2) });
      if (kind === 'zone') await head.call('PATCH /api/v1/desk', { body: { timeZone: (zone = zones[which % 3]) } });
      if (kind === 'void') {
        await voidTrade(head, await current(id));
        typed.delete(id);
      }
      if (kind === 'correct') {
        const corrected = { ...trade, pnl: was.pnl + 1, tags: was.tags };
        await correctTrade(head, await current(id), factsOf(corrected));
        typed.set(id, corrected);
      }
      if (kind === 'tag') {
        await head.call('POST /api/v1/trades/tags', { body: { ids: [id], add: ['late'], remove: ['news'] } });
        typed.set(id, { ...was, tags: [...was.tags.filter((tag) => tag !== 'news'), 'late'] });
      }
      if (kind === 'move away and back') {
        await moveTrade(head, await current(id), { stage: 'paper' });
        await breakdownOf(head, strategy);
        await moveTrade(head, await current(id), { stage: 'live' });
      }
      await check();
    }
  });
  await fc.assert(property, { ...SEEDED, numRuns: 10, endOnFailure: true });
});

/** Forty days of two trades. NQ, tagged `news`, makes 10 or 12 and ES loses 1 or 3. */
function plantedFile() {
  const rows = Array.from({ length: 40 }, (_, day) => {
    const date = new Date(Date.UTC(2024, 0, 1 + day)).toISOString().slice(0, 10);
    return [
      `${date}T09:00:00Z,${date}T09:02:00Z,${10 + 2 * (day % 2)},${day ? 'NQ' : 'nq'},long,news`,
      `${date}T09:10:00Z,${date}T15:00:00Z,${-1 - 2 * (day % 2)},ES,long,`,
    ];
  });
  return csv('opened_at,closed_at,pnl,symbol,side,tags', ...rows.flat());
}

it('names what stands out, counts the tests of all dimensions, and never tests holding time or hindsight', async () => {
  const head = await person('head');
  const report = await importText(head, plantedFile());
  const [strategy] = report.strategies;
  // Two symbols and a tag. There is one side and one hour, and no weekday has 20 positions.
  expect(await breakdownOf(head, strategy)).toMatchObject({
    summary: expect.stringMatching(
      /^NQ stands out, doing better than the rest. ES stands out, doing worse than the rest./,
    ),
    tested: 3,
    slices: [
      { value: 'ES', losses: 40, netPnl: '-80', standsOut: true },
      { value: 'NQ', wins: 40, netPnl: '440', standsOut: true },
    ],
  });
  const holding = await breakdownOf(head, strategy, { by: 'holding' });
  expect(holding.slices.map(({ untested }) => untested)).toEqual(['holding-time', 'holding-time']);
  const firstTag = async (query = {}) => (await breakdownOf(head, strategy, { by: 'tag', ...query })).slices[0];
  expect(await firstTag()).toMatchObject({ value: 'news', standsOut: true });

  const [first] = await tradesOf(head, report);
  await head.call('POST /api/v1/trades/{id}/note', { params: { id: first.id }, body: { note: 'A note is no tag' } });
  expect(await firstTag()).toMatchObject({ standsOut: true });
  await head.call('POST /api/v1/trades/tags', { body: { ids: [first.id], remove: ['news'] } });
  for (const query of [{}, { from: '2024-01-02' }])
    expect(await firstTag(query)).toMatchObject({ value: 'news', wins: 39, standsOut: false, untested: 'hindsight' });
  expect((await breakdownOf(head, strategy)).tested).toBe(2);
});

it('calls a tag hindsight unless it came when its position was first stored', async () => {
  const head = await person('head');
  const file = csv(
    'closed_at,pnl,position_id,tags',
    '2024-03-04,-5,A,plan',
    '2024-03-05,-1,A,exit',
    '2024-03-06,-2,B,',
  );
  const report = await importText(head, file);
  const [strategy] = report.strategies;
  const later = { strategy: strategy.name, closedAt: '2024-03-01', pnl: '0' };
  const hindsight = async () =>
    (await breakdownOf(head, strategy, { by: 'tag' })).slices.flatMap(({ value, untested }) =>
      untested === 'hindsight' ? value : [],
    );
  await correctTrade(head, (await tradesOf(head, report))[1], { pnl: '-3' });
  await logTrade(head, { ...later, positionId: 'A', tags: ['plan'] });
  expect(await hindsight()).toEqual([]);
  await logTrade(head, { ...later, positionId: 'B', tags: ['fomo'] });
  expect(await hindsight()).toEqual(['fomo']);

  const spare = await logTrade(head, { ...later, tags: ['tilt'] });
  await logTrade(head, { ...later, pnl: '-9', positionId: 'C' });
  await correctTrade(head, spare, { positionId: 'C' });
  expect(await hindsight()).toEqual(['fomo', 'tilt']);
});

it('says how many positions were corrected into a slice that stands out', async () => {
  const head = await person('head');
  const report = await importText(head, plantedFile());
  const [strategy] = report.strategies;
  const [winner, loser, , otherLoser] = await tradesOf(head, report);
  await correctTrade(head, winner, { symbol: 'NQ' });
  expect((await breakdownOf(head, strategy)).summary).not.toContain('corrected');
  for (const trade of [loser, otherLoser]) await correctTrade(head, trade, { symbol: 'NQ' });
  expect((await breakdownOf(head, strategy)).summary).toContain(
    '2 positions were corrected into NQ afterwards. 2 positions were corrected out of ES afterwards.',
  );
});

it('gives a date-only trade its written weekday and no hour, until its import is undone', async () => {
  const head = await person('head');
  const strategy = await addStrategy(head, 'S');
  await logTrade(head, { strategy: 'S', closedAt: '2024-03-06', pnl: '1' });
  const file = csv('closed_at,pnl', '2024-03-04,5', '2024-03-05 09:00,-2');
  const report = await importText(head, file, { timezone: 'Asia/Tokyo' });
  // 09:00 in Tokyo is midnight on this desk, and is a real time.
  expect(await rowsOf(head, strategy, { by: 'hour' })).toEqual({ '00:00': [0, 1, 0, -2], null: [2, 0, 0, 6] });
  expect(Object.keys(await rowsOf(head, strategy, { by: 'weekday' }))).toEqual(['Monday', 'Tuesday', 'Wednesday']);
  await undoImport(head, report);
  expect(await rowsOf(head, strategy, { by: 'hour' })).toEqual({ null: [1, 0, 0, 1] });
});

it('keeps money exact, answers for an empty record, and refuses an unknown dimension', async () => {
  const head = await person('head');
  const strategy = await addStrategy(head, 'S');
  expect(await breakdownOf(head, strategy)).toMatchObject({ slices: [], tested: 0, bar: null });
  for (const pnl of ['89999999999.00000001', '89999999999.00000002']) await logTrade(head, { strategy: 'S', pnl });
  expect((await breakdownOf(head, strategy)).slices[0].netPnl).toBe('179999999998.00000003');
  await expect(breakdownOf(head, strategy, { by: 'moon' })).rejects.toThrow(/400.*by: must be one of symbol/);
});
