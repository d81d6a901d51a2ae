import type { ReviewMoney } from '../../contracts/review-money';
import { database, perDatabase, type ReviewRow } from '../../db/database';
import { toDecimal, type Money } from '../../domain/money/money';
import { Rates, rateToDecimal, readRate, convertedToMoney, type DatedRate, type Rate } from '../../domain/money/rates';
import type { Day } from '../../domain/time/calendar';
import { giveWay, mapInTurns } from '../../domain/turns';
import { withBooks } from '../totals/books';
import { madeSince } from './made-since';

/** Stored for good beside a review's totals, since a rate that is retyped or removed is otherwise gone. */
export interface KeptRates {
  base: string;
  dated: Record<string, [Day, string][]>;
}

export async function toKeptRates({ base, dated }: Rates): Promise<KeptRates> {
  const kept: KeptRates = { base, dated: {} };
  for (const [currency, rates] of dated)
    kept.dated[currency] = await mapInTurns(rates, ({ day, rate }): [Day, string] => [day, rateToDecimal(rate)]);
  return kept;
}

/** By review. */
const read = perDatabase('kept-rates', () => new Map<number, Rates | undefined>());

async function ratesKeptIn({ totals }: ReviewRow): Promise<Rates | undefined> {
  const { rates } = JSON.parse(totals ?? '{}') as { rates?: KeptRates };
  if (!rates) return undefined;
  const dated = new Map<string, DatedRate[]>();
  for (const [currency, kept] of Object.entries(rates.dated))
    dated.set(currency, await mapInTurns(kept, ([day, rate]) => ({ day, rate: readRate(rate) as Rate })));
  return new Rates(rates.base, dated);
}

/**
 * The P&L up to a review at today's rates, less the same at the rates that it kept.
 * `shownApart` is already shown at today's rate for that day: restatements, and what closed later on the day itself.
 */
export async function revaluedSince(
  review: ReviewRow,
  day: Day,
  shownApart: readonly { strategy: { currency: string }; netPnl: Money }[],
): Promise<ReviewMoney['revalued']> {
  const where = { ...madeSince(review), strategyId: null, setting: 'rates' };
  if (!(await database().read.settingChange.findFirst({ where }))) return null;
  if (!read().has(review.id)) read().set(review.id, await ratesKeptIn(review));
  const then = read().get(review.id);
  return withBooks('live', async ({ desk, rates: now }) => {
    if (then?.base !== now.base) return null;
    const totalAt = (rates: Rates): bigint =>
      shownApart
        .filter(({ strategy }) => rates.has(strategy.currency))
        .reduce(
          (sum, { strategy, netPnl }) => sum - netPnl * rates.on(strategy.currency, day),
          desk.sum({ first: -Infinity, last: day }, rates).converted,
        );
    const before = totalAt(then);
    await giveWay();
    const change = convertedToMoney(totalAt(now) - before);
    return change === 0n ? null : { currency: now.base, netPnl: toDecimal(change) };
  });
}
