import type { TradeFacts } from '../ledger/trade';
import { lastPlaceOf, WHOLE } from '../money/money';
import { MINUTE_MS } from '../time/calendar';
import { closesAtMidnight, roundedParts, roundingsOf } from './near-trade';
import { beforeFees, CLOCK_CHANGES, comparesByMinute, heldFor, plainId } from './same-trade';

export type Key = string | number | bigint | boolean | null;

/**
 * One rule of matching, restated as keys so that it can be looked up in a map. Every known trade that passes the rule
 * for a row must have one of the wanted keys. Trades that fail it may have one too, which only costs time.
 */
export interface Sieve {
  /** Sieves with the same name share an index, so the name must include whatever `keysOf` takes from the row. */
  name: string;
  keysOf: (known: TradeFacts) => readonly Key[];
  wanted: readonly Key[];
}

/** The key of a trade that does not give the value in question, and so agrees with every row. */
const ANY = null;

/** For `sameValues`. */
export function bySameResult(row: TradeFacts): Sieve {
  const keysOf = ({ pnl, outcome }: TradeFacts): Key[] => [pnl ?? outcome];
  return { name: 'result', keysOf, wanted: keysOf(row) };
}

/** For a trade and a row of which just one has fees. */
export function byAmountBeforeFees(row: TradeFacts): Sieve {
  const keysOf = (known: TradeFacts): Key[] => (!known.fees === !row.fees ? [] : [beforeFees(known)]);
  return { name: `amount ${row.fees ? 'without' : 'before'} fees`, keysOf, wanted: [beforeFees(row)] };
}

/** For `nearResult`. Whichever of two amounts has more decimals is rounded to the last place of the other. */
export function byNearResult(row: TradeFacts): Sieve {
  if (row.pnl === null) return { name: 'outcome', keysOf: ({ outcome }) => [outcome], wanted: [row.outcome] };
  const [place, parts] = [lastPlaceOf(row.pnl), roundedParts(row)];
  const wanted: Key[] = [row.outcome, row.pnl];
  for (let coarser = place * 10n; coarser <= WHOLE; coarser *= 10n)
    wanted.push(...roundingsOf(row.pnl, coarser, parts));
  return {
    name: `amount to ${place} in ${parts} parts`,
    keysOf: ({ pnl, outcome }) =>
      pnl !== null && pnl % place !== 0n ? roundingsOf(pnl, place, parts) : [pnl ?? outcome],
    wanted,
  };
}

function byWord(name: 'symbol' | 'side', word: string): Sieve {
  return { name, keysOf: (known) => [known[name]?.toUpperCase() ?? ANY], wanted: [word.toUpperCase(), ANY] };
}

/** What is left of an id without its leading parts: `B:7` and `7` for `A:B:7`. */
function tailsOf(id: string): string[] {
  const tails = [];
  for (let at = id.indexOf(':'); at >= 0; at = id.indexOf(':', at + 1)) tails.push(id.slice(at + 1));
  return tails;
}

/** For `isSameId`: two ids are equal, or one of them is a tail of the other. */
function byId(name: 'account' | 'externalId', written: string): Sieve {
  const id = plainId(written);
  return {
    name,
    keysOf(known) {
      if (!known[name]) return [ANY];
      const knownId = plainId(known[name]);
      return [`is ${knownId}`, ...tailsOf(knownId).map((tail) => `ends ${tail}`)];
    },
    wanted: [`is ${id}`, `ends ${id}`, ...tailsOf(id).map((tail) => `is ${tail}`), ANY],
  };
}

/** For `sameLabels`. A label that the row does not give rules nothing out. */
export function byLabels({ symbol, side, account, externalId }: TradeFacts): Sieve[] {
  const sieves = [];
  if (externalId) sieves.push(byId('externalId', externalId));
  if (symbol) sieves.push(byWord('symbol', symbol));
  if (account) sieves.push(byId('account', account));
  if (side) sieves.push(byWord('side', side));
  return sieves;
}

/** Numbers durations in order: a whole minute has an even number, and all between two minutes share an odd one. */
function bandOf(duration: number): number {
  return Math.floor(duration / MINUTE_MS) + Math.ceil(duration / MINUTE_MS);
}

/** For `heldAsLong`. */
export function byTimeHeld(row: TradeFacts): Sieve[] {
  const held = heldFor(row);
  if (held === null) return [];
  const wanted: Key[] = [ANY, ...CLOCK_CHANGES.flatMap((shift) => [`${held - shift} ms`, `${held + shift} ms`])];
  for (let band = bandOf(held - MINUTE_MS + 1); band <= bandOf(held + MINUTE_MS - 1); band++) wanted.push(band);
  function keysOf(known: TradeFacts): Key[] {
    const knownHeld = heldFor(known);
    if (knownHeld === null) return [ANY];
    return known.assumedOffset === row.assumedOffset ? [bandOf(knownHeld)] : [bandOf(knownHeld), `${knownHeld} ms`];
  }
  return [{ name: `held at offset ${row.assumedOffset}`, keysOf, wanted }];
}

/** For `sameClock` and `sameInstant`, among trades that closed in the row's minute. */
export function byCloseTime(row: TradeFacts, timeOf: (trade: TradeFacts) => number | null): Sieve[] {
  if (row.withoutSeconds) return [];
  const byUnit = (unit: number, isCoarser: (known: TradeFacts) => boolean): Sieve => {
    const keyOf = (trade: TradeFacts): number => Math.floor((timeOf(trade) as number) / unit);
    return {
      name: `close to ${unit} ms, ${row.openedAt === null ? 'without' : 'with'} an open`,
      keysOf: (known) => [comparesByMinute(known, row) || isCoarser(known) ? ANY : keyOf(known)],
      wanted: [keyOf(row), ANY],
    };
  };
  const isOnSecond = ({ closedAt }: TradeFacts): boolean => closedAt % 1000 === 0;
  const bySecond = byUnit(1000, () => false);
  return isOnSecond(row) ? [bySecond] : [bySecond, byUnit(1, isOnSecond)];
}

export const NOT_AT_MIDNIGHT: Sieve = {
  name: 'midnight',
  keysOf: (known) => [closesAtMidnight(known)],
  wanted: [false],
};
