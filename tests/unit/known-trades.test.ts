import { describe, expect, test } from 'vitest';
import { entryOf, NO_DETAILS, type Entry, type TradeFacts } from '../../lib/domain/ledger/trade';
import { KnownTrades } from '../../lib/domain/matching/known-trades';
import { closesAtMidnight, lacksTimeOfDay, nearResult } from '../../lib/domain/matching/near-trade';
import {
  heldAsLong,
  sameClock,
  sameInstant,
  sameLabels,
  sameValues,
  writtenClock,
} from '../../lib/domain/matching/same-trade';
import {
  byCloseTime,
  byLabels,
  byNearResult,
  bySameResult,
  byTimeHeld,
  type Sieve,
} from '../../lib/domain/matching/sieves';
import { CENT, WHOLE } from '../../lib/domain/money/money';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../lib/domain/time/calendar';
import { seededRandom, type Random } from '../../lib/stats/random';
import { SEEDED } from './seeded';

const DAY = Date.UTC(2025, 2, 3);
const BARE: TradeFacts = { ...NO_DETAILS, strategyId: 1, stage: 'live', closedAt: DAY };

function toEntries(trades: TradeFacts[]) {
  return trades.toSorted((x, y) => x.closedAt - y.closedAt).map((facts, at) => entryOf(at + 1, at + 1, 1, facts));
}

/** The rules of matching with no index: every search tries every trade. */
function exhaustive(entries: Entry[], matched: Set<number>) {
  const minute = (time: number) => Math.floor(time / MINUTE_MS);
  const dateOnly = entries.filter((entry, at) => lacksTimeOfDay(entry, entries[at - 1], entries[at + 1]));
  function claim(among: Entry[], fits: (entry: Entry) => boolean) {
    const found = among.find((entry) => !matched.has(entry.tradeId) && fits(entry));
    if (found) matched.add(found.tradeId);
    return found;
  }
  const closedWith = (row: TradeFacts, fits: (entry: Entry) => boolean) =>
    claim(entries, (entry) => writtenClock(row) !== null && sameClock(entry, row) && fits(entry)) ??
    claim(entries, (entry) => sameInstant(entry, row) && fits(entry));
  const isInDayFrom = (start: TradeFacts, { closedAt }: TradeFacts) =>
    minute(closedAt) >= minute(start.closedAt) && minute(closedAt) < minute(start.closedAt + DAY_MS);
  return {
    claimSame: (row: TradeFacts) => closedWith(row, (entry) => sameValues(entry, row)),
    claimLookAlike(row: TradeFacts, isDateOnly: boolean) {
      const isNear = (entry: Entry) => nearResult(entry, row) && sameLabels(entry, row);
      return (
        closedWith(row, (entry) => isNear(entry) && heldAsLong(entry, row)) ??
        (isDateOnly
          ? claim(entries, (entry) => isInDayFrom(row, entry) && !closesAtMidnight(entry) && isNear(entry))
          : claim(dateOnly, (entry) => isInDayFrom(entry, row) && isNear(entry)))
      );
    },
  };
}

/** Makes trades that vary in a random few of their facts, so that each sieve gets its turn to tell them apart. */
function tradeMaker(random: Random): () => TradeFacts {
  const pick = <Value>(values: readonly Value[]) => values[Math.floor(random() * values.length)]!;
  function some<Value>(...values: Value[]) {
    const kept = random() < 0.5 ? values : [pick(values)];
    return () => pick(kept);
  }
  const day = some(0, 0, 0, 0, DAY_MS);
  const time = some(0, 0, 0, 9 * HOUR_MS, 10 * HOUR_MS, DAY_MS - MINUTE_MS);
  const within = some(0, 0, 1, 999, 1000, 1500, 7000, 7001, 59_999);
  const offset = some(null, 0, 3600, -18_000, 30);
  const held = some(null, 0, 1, 59_999, 60_000, 60_001, 120_000, 30 * MINUTE_MS, HOUR_MS, HOUR_MS + 1, 3 * HOUR_MS);
  const place = some(WHOLE, WHOLE / 10n, CENT, CENT / 10n, 1n);
  const spread = pick([1, 8, 60]);
  const outcome = pick([() => null, some(null, null, 'win' as const, 'loss' as const)]);
  const [fees, withoutSeconds] = [some(null, CENT), some(null, null, null, true as const)];
  const [symbol, side] = [some(null, 'ES', 'es', 'NQ', 'CL', 'GC', ''), some(null, 'long' as const, 'short' as const)];
  const id = () => some(null, '', '7', '007', '7.0', 'a:7', 'A:07', 'B:7', 'X:A:7', '8', 'A:8', '9', '10', '11');
  const [account, externalId] = [id(), id()];
  return () => {
    const [assumedOffset, duration, result] = [offset(), held(), outcome()];
    const closedAt = DAY + day() + time() + within() - (assumedOffset ?? 0) * 1000;
    return {
      ...BARE,
      closedAt,
      assumedOffset,
      openedAt: duration === null ? null : closedAt - duration,
      outcome: result,
      pnl: result ? null : BigInt(Math.round((random() - 0.5) * spread)) * place(),
      fees: fees(),
      withoutSeconds: withoutSeconds(),
      symbol: symbol(),
      side: side(),
      account: account(),
      externalId: externalId(),
    };
  };
}

test('claims the same trades as a search of every trade', () => {
  const random = seededRandom(SEEDED.seed);
  for (let run = 0; run < 56; run++) {
    const trade = tradeMaker(random);
    const other = tradeMaker(random);
    const entries = toEntries(Array.from({ length: 150 }, trade));
    const claims = [new Set<number>(), new Set<number>()] as const;
    const searches = [new KnownTrades(entries, claims[0]), exhaustive(entries, claims[1])];
    const found: (number | undefined)[][] = [[], []];
    for (let count = 0; count < 400; count++) {
      // Rows that differ in one fact match little, which makes the crowds index themselves while trades are left.
      const fact = (['pnl', 'symbol', 'side', 'account', 'externalId', 'openedAt', 'closedAt'] as const)[run % 7]!;
      const row = random() < count / 400 ? trade() : { ...trade(), [fact]: other()[fact] };
      const [isSame, isDateOnly] = [random() < 0.4, random() < 0.5];
      if (random() < 0.05) for (const claimed of claims) claimed.add(1 + (count % entries.length));
      searches.forEach((known, at) =>
        found[at]!.push((isSame ? known.claimSame(row) : known.claimLookAlike(row, isDateOnly))?.tradeId),
      );
    }
    expect(found[0], `run ${run}`).toEqual(found[1]);
  }
});

test.each<[string, (known: TradeFacts, row: TradeFacts) => boolean, (row: TradeFacts) => Sieve[]]>([
  ['sameValues', sameValues, (row) => [bySameResult(row)]],
  ['nearResult', nearResult, (row) => [byNearResult(row)]],
  ['sameLabels', sameLabels, byLabels],
  ['heldAsLong', heldAsLong, byTimeHeld],
  ['sameClock', sameClock, (row) => byCloseTime(row, writtenClock)],
  ['sameInstant', sameInstant, (row) => byCloseTime(row, ({ closedAt }) => closedAt)],
])('no sieve loses a trade that passes %s', (_, passes, sievesFor) => {
  const random = seededRandom(SEEDED.seed);
  // As in a crowd, the first sieve of each name makes the keys for all the later ones.
  const firstByName = new Map<string, Sieve>();
  for (let run = 0; run < 100; run++) {
    const trades = Array.from({ length: 30 }, tradeMaker(random));
    for (const row of trades) {
      const passing = trades.filter((known) => passes(known, row));
      for (const sieve of sievesFor(row)) {
        if (!firstByName.has(sieve.name)) firstByName.set(sieve.name, sieve);
        const { keysOf } = firstByName.get(sieve.name)!;
        expect(passing.find((known) => !keysOf(known).some((key) => sieve.wanted.includes(key)))).toBeUndefined();
      }
    }
  }
});

describe('ten times the trades and rows on one day take at most 15 times the work', () => {
  /** Known trades get the even numbers, and rows the odd ones. */
  const KINDS: Record<string, (number: number) => Partial<TradeFacts>> = {
    'different amounts': (number) => ({ pnl: BigInt(number) * WHOLE + CENT }),
    'tiny amounts': (number) => ({ pnl: BigInt(number) * 10n + 1n, fees: CENT }),
    'equal amounts': () => ({ pnl: WHOLE }),
    symbols: (number) => ({ pnl: WHOLE, symbol: `S${number}` }),
    sides: (number) => ({ outcome: 'win', side: number % 2 ? 'long' : 'short' }),
    accounts: (number) => ({ outcome: 'win', account: `U${number}` }),
    ids: (number) => ({ pnl: WHOLE, externalId: `U1:${number}` }),
    'one ticket in many accounts': (number) => ({ pnl: WHOLE, externalId: `U${number}:1` }),
    'open times': (number) => ({ pnl: WHOLE, openedAt: DAY - number * DAY_MS }),
  };
  const TIMES = {
    'date-only': () => DAY,
    timed: (share: number) => DAY + HOUR_MS + Math.floor(share * 8 * HOUR_MS),
    'one-minute': (share: number) => DAY + HOUR_MS + Math.floor(share * MINUTE_MS),
  };
  type Timing = keyof typeof TIMES;

  /** Work is counted as looks at the set of matched trades, which comes before every comparison. */
  function work(size: number, kind: string, stored: Timing, read: Timing) {
    let looks = 0;
    class Counted extends Set<number> {
      override has(id: number) {
        looks++;
        return super.has(id);
      }
    }
    const trades = (timing: Timing, odd: number) =>
      Array.from({ length: size }, (_, at) => {
        const number = 2 * at + odd;
        return { ...BARE, closedAt: TIMES[timing](number / (2 * size)), ...KINDS[kind]!(number) };
      });
    const known = new KnownTrades(toEntries(trades(stored, 0)), new Counted());
    for (const row of trades(read, 1)) if (!known.claimSame(row)) known.claimLookAlike(row, read === 'date-only');
    return looks;
  }

  describe.each<[Timing, Timing]>([
    ['date-only', 'date-only'],
    ['date-only', 'timed'],
    ['timed', 'date-only'],
    ['one-minute', 'one-minute'],
  ])('%s trades against %s rows', (stored, read) => {
    test.each(Object.keys(KINDS))('%s', (kind) => {
      expect(work(3000, kind, stored, read)).toBeLessThanOrEqual(15 * work(300, kind, stored, read));
    });
  });
});
