import { expect, it } from 'vitest';
import { shrinkingNote } from '../../components/breakdown/breakdown-wording';
import { summaryOf } from '../../lib/domain/breakdown/breakdown-words';
import { DIMENSIONS, MOST_SLICES } from '../../lib/domain/breakdown/dimensions';
import { findingsOf, listed } from '../../lib/domain/breakdown/findings';
import type { SlicedTrade } from '../../lib/domain/breakdown/placing';
import { SlicedRecord } from '../../lib/domain/breakdown/sliced-record';
import { calendarOf, DAY_MS, HOUR_MS } from '../../lib/domain/time/calendar';
import { toBreakdowns } from '../../lib/services/breakdown/breakdown-view';
import { seededRandom, shuffled, type Random } from '../../lib/stats/random';
import { shrunkExpectancy, shrunkHitRate } from '../../lib/stats/slice-estimates';
import { barFor } from '../../lib/stats/slices';

const RECORDS = 300;
const SYMBOLS = ['NQ', 'ES', 'CL', 'GC', 'ZN'];

interface Drawn {
  day: number;
  hour: number;
  symbol: string;
  side: 'long' | 'short';
  pnl: number;
}

const normal = (random: Random) => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

function findingsIn(drawn: Drawn[], facts: (trade: Drawn) => Partial<SlicedTrade> = () => ({})) {
  const record = new SlicedRecord(calendarOf('UTC'), 0n);
  const blank = { openedAt: null, outcome: null, positionId: null, assumedOffset: null, firstTags: [], tags: [] };
  drawn.forEach((trade, tradeId) => {
    const { day, hour, symbol, side, pnl } = trade;
    const closedAt = day * DAY_MS + hour * HOUR_MS;
    record.put({
      tradeId,
      storedIn: 1,
      asStored: null,
      closedAt,
      symbol,
      side,
      pnl: BigInt(Math.round(pnl * 1e8)),
      ...blank,
      ...facts(trade),
    });
  });
  return findingsOf(record, {});
}

/** Ten trades a day, each with a standard deviation of 1. A day has a favourite symbol and side, if asked. */
function draw(random: Random, { days = 100, correlation = 0, loyalty = 0 }): Drawn[] {
  const pick = () => ({ symbol: SYMBOLS[Math.floor(5 * random())], side: random() < 0.5 ? 'long' : 'short' }) as const;
  return Array.from({ length: days }, (_, day) => {
    const [shared, favourite] = [Math.sqrt(correlation) * normal(random), pick()];
    return Array.from({ length: 10 }, () => ({
      day,
      hour: 9 + Math.floor(7 * random()),
      ...(random() < loyalty ? favourite : pick()),
      pnl: shared + Math.sqrt(1 - correlation) * normal(random),
    }));
  }).flat();
}

function shareOf(seed: number, happens: (random: Random) => boolean) {
  const random = seededRandom(seed);
  return Array.from({ length: RECORDS }, () => happens(random)).filter(Boolean).length / RECORDS;
}

function anyStandsOut(drawn: Drawn[]) {
  const { slices } = findingsIn(drawn);
  return DIMENSIONS.some((by) => slices[by].some(({ standsOut }) => standsOut));
}

it('finds a slice in at most 5% of shuffles of a skewed record', () => {
  const source = seededRandom(1);
  const record = draw(source, { days: 50 });
  const amounts = record.map(() => (source() < 0.35 ? 2 : -1) * Math.exp(0.9 * normal(source)));
  const reshuffled = (random: Random) => shuffled(amounts, random).map((pnl, at) => ({ ...record[at], pnl }));
  expect(shareOf(2, (random) => anyStandsOut(reshuffled(random)))).toBeLessThanOrEqual(0.05);
});

it("finds a slice in at most 5% of records whose days' trades move together", () => {
  const share = shareOf(3, (random) => anyStandsOut(draw(random, { correlation: 0.3, loyalty: 0.5 })));
  expect(share).toBeLessThanOrEqual(0.05);
});

it('finds one symbol in five that earns 0.4 standard deviations more, in 90% of records of 1,000 trades', () => {
  const found = shareOf(4, (random) => {
    const drawn = draw(random, { correlation: 0.3 }).map((t) => (t.symbol === 'NQ' ? { ...t, pnl: t.pnl + 0.4 } : t));
    return findingsIn(drawn).slices.symbol.some(({ value, standsOut }) => value === 'NQ' && standsOut);
  });
  expect(found).toBeGreaterThanOrEqual(0.9);
});

it.each(['amounts', 'outcomes'])('gives the z of the formula worked position by position, on %s', (basis) => {
  const drawn = draw(seededRandom(5), { days: 60, correlation: 0.4, loyalty: 0.6 });
  const scores = drawn.map(({ pnl }) => (basis === 'amounts' ? pnl : Math.sign(pnl)));
  const sum = (values: number[]) => values.reduce((x, y) => x + y, 0);
  const e = scores.map((score) => score - sum(scores) / scores.length);
  const { slices } = findingsIn(drawn, ({ pnl }) =>
    basis === 'amounts' ? {} : { pnl: null, outcome: pnl > 0 ? 'win' : 'loss' },
  );
  expect(slices.symbol).toHaveLength(5);
  for (const { value, z } of slices.symbol) {
    const f = drawn.filter(({ symbol }) => symbol === value).length / drawn.length;
    const u = e.map((each, at) => (drawn[at].symbol === value ? 1 - f : -f) * each);
    const byDay = sum(Array.from({ length: 60 }, (_, day) => sum(u.filter((_, at) => drawn[at].day === day)) ** 2));
    expect(z).toBeCloseTo(sum(u) / Math.sqrt(Math.max(byDay, f * (1 - f) * sum(e.map((each) => each ** 2)))), 6);
  }
});

it('tests a slice only when it and the rest each have 20 positions on 10 days', () => {
  const zOf = (count: number, days: number, inside = 'NQ', outside = 'ES') => {
    const rest = draw(seededRandom(6), { days: 30 }).map((trade) => ({ ...trade, symbol: outside }));
    const few = rest.slice(0, count).map((trade, at) => ({ ...trade, day: at % days, symbol: inside }));
    return findingsIn([...rest, ...few]).slices.symbol.find(({ value }) => value === 'NQ')!.z;
  };
  const cases = [
    zOf(20, 10),
    zOf(19, 10),
    zOf(20, 9),
    zOf(20, 10, 'ES', 'NQ'),
    zOf(19, 10, 'ES', 'NQ'),
    zOf(20, 9, 'ES', 'NQ'),
  ];
  expect(cases.map((z) => z !== null)).toEqual([true, false, false, true, false, false]);
});

/** One trade a day for 150 days. Every fifth sells a put, which wins 100 at 95% and else loses 1,900. No bet has an edge. */
function withPuts(random: Random): Drawn[] {
  return Array.from({ length: 150 }, (_, day) => {
    const isPut = day % 5 === 0;
    const pnl = isPut ? (random() < 0.95 ? 100 : -1900) : random() < 0.5 ? 100 : -100;
    return { day, hour: 12, side: 'long', symbol: isPut ? 'PUT' : 'ES', pnl };
  });
}

it('says so whenever a slice stands out only because its rare loss has not come', () => {
  const share = shareOf(9, (random) => {
    const summary = summaryOf('symbol', findingsIn(withPuts(random)));
    if (!summary.includes('PUT stands out, doing better')) return false;
    expect(summary).toContain('PUT has had no loss, and may only be waiting for a rare, large one.');
    return true;
  });
  // Thirty puts all win in 0.95^30, or 21%, of records.
  expect(Math.abs(share - 0.95 ** 30)).toBeLessThan(0.06);
});

it('warns of a rare win, and of a rare loss in the rest, and not where both have come', () => {
  const drawn = withPuts(seededRandom(10)).map((trade) => (trade.symbol === 'PUT' ? { ...trade, pnl: 300 } : trade));
  const mirrored = drawn.map((trade) => ({ ...trade, pnl: -trade.pnl }));
  expect(summaryOf('symbol', findingsIn(mirrored))).toContain('PUT has had no win');
  const unnamed = findingsIn(drawn, ({ symbol }) => (symbol === 'PUT' ? { symbol: null } : {}));
  expect(summaryOf('symbol', unnamed)).toContain('The rest of the record has had no loss');
  const mixed = drawn.map((trade) => (trade.day % 25 === 0 ? { ...trade, pnl: -1 } : trade));
  expect(summaryOf('symbol', findingsIn(mixed))).toMatch(/^PUT stands out.*worse than the rest\.$/);
});

it('explains a shrunk figure below zero beside a slice that made money', () => {
  const noteWith = (pnl: number) => {
    const drawn = withPuts(seededRandom(13)).map((trade) => ({ ...trade, pnl: trade.symbol === 'PUT' ? pnl : -50 }));
    return shrinkingNote(toBreakdowns(findingsIn(drawn)).symbol);
  };
  // Thirty at 10 and 120 at -50 average -38.
  expect(noteWith(10)).toMatch(/^PUT has averaged \+10.00 a position. Its shrunk figure is below zero.*38.00/);
  expect(noteWith(-10)).toBeUndefined();
});

it('says that an hour which stands out is that of the close, only when it is', () => {
  const drawn = draw(seededRandom(11), {}).map((t) => (t.hour === 15 ? { ...t, pnl: t.pnl + 1 } : t));
  expect(summaryOf('hour', findingsIn(drawn))).toMatch(/^15:00 stands out.*every position is that of its close/);
  const opened = findingsIn(drawn, ({ day, hour }) => ({ openedAt: day * DAY_MS + hour * HOUR_MS }));
  expect(summaryOf('hour', opened)).toMatch(/^15:00 stands out.*the rest\.$/);
});

it('names what is lacking when nothing can be tested', () => {
  const why = (days: number, symbolOf: (at: number) => string) =>
    summaryOf('symbol', findingsIn(draw(seededRandom(12), { days }).map((t, at) => ({ ...t, symbol: symbolOf(at) }))));
  expect(why(9, (at) => SYMBOLS[at % 2])).toContain('fewer than 10 days');
  expect(why(30, () => 'NQ')).toContain('every position has the same symbol');
  expect(why(30, (at) => (at < 5 ? 'ES' : 'NQ'))).toContain('the rest of the record needs 20 positions');
  expect(why(30, (at) => `S${at % 20}`)).toContain('none has 20 positions');
});

it('finds nothing in a record whose amounts are all the same', () => {
  expect(anyStandsOut(draw(seededRandom(7), {}).map((trade) => ({ ...trade, pnl: 0.1 })))).toBe(false);
});

it('adds up the smallest of very many symbols in one row', () => {
  const drawn = draw(seededRandom(8), {}).map((trade, at) => ({ ...trade, symbol: at < 50 ? 'ZZ' : `S${at}`, pnl: 1 }));
  const rows = listed('symbol', findingsIn(drawn).slices.symbol);
  expect([rows.length, rows[0].value, rows.at(-1)!.untested]).toEqual([MOST_SLICES + 1, 'ZZ', 'others']);
  expect(rows.reduce((wins, { sums }) => wins + sums.wins, 0)).toBe(1000);
});

it('raises the bar with each slice tested, as a normal table does', () => {
  expect([1, 5, 25].map((tested) => barFor(tested).toFixed(3))).toEqual(['1.960', '2.576', '3.090']);
});

it('shrinks a slice towards its record by 100 positions', () => {
  const record = { wins: 400, losses: 600 };
  expect(shrunkHitRate({ wins: 20, losses: 5 }, record)).toMatchObject({ raw: 0.8, shrunk: 60 / 125 });
  expect(shrunkHitRate({ wins: 5, losses: 0 }, { wins: 9, losses: 0 })!.low).toBeLessThan(0.95);
  // 100 positions with mean 3 and variance 3, and 100 imaginary ones with mean 1 and variance 3: together, variance 4.
  const pooled = shrunkExpectancy({ count: 100, sum: 300, squares: 1200 }, { count: 1000, sum: 1000, squares: 4000 })!;
  expect([pooled.raw, pooled.shrunk]).toEqual([3, 2]);
  expect(pooled.high).toBeCloseTo(2 + (1.96 * 2) / Math.sqrt(200), 4);
});
