import type { SummaryQuery, TraderSummary } from '../../contracts/totals';
import { tenuresOf } from '../../domain/ledger/tenures';
import { toDecimal, toDecimalOrNull } from '../../domain/money/money';
import { dayToIso } from '../../domain/time/calendar';
import { daysOf, overlapOf } from '../../domain/time/period';
import { addUp } from '../../domain/totals/day-totals';
import { mapInTurns } from '../../domain/turns';
import type { StrategyRecords } from '../standings/strategy-records';
import { Book } from './book';
import { withBooks } from './books';
import { requireOwner } from './owners';

type Credit = TraderSummary['strategies'][number];

/** What a strategy made in someone's hands. Nothing if it is not theirs, and has no trade credited to them. */
async function creditFor(ownerId: string | null, records: StrategyRecords, query: SummaryQuery): Promise<Credit[]> {
  const { strategy } = records;
  const tenures = tenuresOf(strategy).filter((tenure) => tenure.ownerId === ownerId);
  const latest = tenures.at(-1);
  if (!latest) return [];
  const days = await records.loadResults(query.stage);
  const { netPnl, trades, unpriced } = addUp(
    tenures.flatMap((tenure) => days?.within(overlapOf(tenure, daysOf(query))) ?? []),
  );
  const isTheirs = strategy.ownerId === ownerId;
  if (trades === 0 && (!isTheirs || strategy.archived)) return [];
  const { id, name, status, archived, currency, worstDay } = strategy;
  const handedOn = isTheirs ? null : dayToIso(latest.last);
  const amounts = { worstDay: toDecimalOrNull(worstDay), netPnl: toDecimal(netPnl) };
  return [{ id, name, status, archived, currency, handedOn, ...amounts, trades, unpriced }];
}

export async function getTrader(reference: string, query: SummaryQuery): Promise<TraderSummary> {
  const owner = await requireOwner(reference);
  return withBooks(query.stage, async ({ traders, state, rates, today }) => {
    const results = (traders.get(owner.ownerId) ?? new Book()).results(daysOf(query), rates, today);
    const all = [...state.strategies.values()];
    const credits = (await mapInTurns(all, (records) => creditFor(owner.ownerId, records, query))).flat();
    const worth = ({ currency, netPnl }: Credit): number =>
      rates.has(currency) ? Number(netPnl) * rates.approximateOn(currency, today) : 0;
    const strategies = credits.sort((x, y) => worth(y) - worth(x) || x.name.localeCompare(y.name));
    return { ...owner, ...results, today: dayToIso(today), strategies };
  });
}
