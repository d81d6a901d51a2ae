import type { DailyPnlExport } from '../../contracts/totals';
import type { StrategyRow } from '../../db/desk/strategies';
import { tenuresOf } from '../../domain/ledger/tenures';
import { toDecimal } from '../../domain/money/money';
import { rateToDecimal, convertedToMoney, type Rates } from '../../domain/money/rates';
import type { DayResult } from '../../domain/tallies/daily-results';
import { dayToIso } from '../../domain/time/calendar';
import { daysOf, overlapOf } from '../../domain/time/period';
import { toCsv, type CsvColumn } from '../export/csv';
import { currentRates } from '../rates/current-rates';
import { currentState } from '../standings/desk-state';
import { readOwners, requireOwner } from './owners';

interface Row {
  strategy: StrategyRow;
  owner: string | undefined;
  result: DayResult;
}

/** A day on which no trade has an amount is left blank, since it did not make zero. */
function columnsFor(stage: string, rates: Rates): CsvColumn<Row>[] {
  const hasAmount = ({ result }: Row): boolean => result.trades > result.unpriced;
  const hasRate = ({ strategy }: Row): boolean => rates.has(strategy.currency);
  const rateOf = ({ strategy, result }: Row): bigint => rates.on(strategy.currency, result.day);
  return [
    { name: 'date', figure: ({ result }) => dayToIso(result.day) },
    { name: 'strategy', text: ({ strategy }) => strategy.name },
    { name: 'owner', text: ({ owner }) => owner },
    { name: 'stage', figure: () => stage },
    { name: 'trades', figure: ({ result }) => result.trades },
    { name: 'trades_without_amount', figure: ({ result }) => result.unpriced },
    { name: 'net_pnl', figure: (row) => (hasAmount(row) ? toDecimal(row.result.netPnl) : null) },
    { name: 'currency', figure: ({ strategy }) => strategy.currency },
    { name: 'rate', figure: (row) => (hasRate(row) ? rateToDecimal(rateOf(row)) : null) },
    {
      name: 'converted_pnl',
      figure: (row) =>
        hasAmount(row) && hasRate(row) ? toDecimal(convertedToMoney(row.result.netPnl * rateOf(row))) : null,
    },
    { name: 'desk_currency', figure: () => rates.base },
  ];
}

/** A row for each strategy and day with a trade, by name and then by date. */
export async function exportDailyPnl(query: DailyPnlExport): Promise<AsyncIterable<string>> {
  const only = query.ownerId === undefined ? undefined : await requireOwner(query.ownerId);
  const [state, owners] = [await currentState(), await readOwners()];
  const byName = [...state.strategies.values()].sort((x, y) => (x.strategy.nameKey < y.strategy.nameKey ? -1 : 1));

  async function* pages(): AsyncGenerator<Row[]> {
    for (const records of byName) {
      const { strategy } = records;
      for (const tenure of tenuresOf(strategy)) {
        if (only && tenure.ownerId !== only.ownerId) continue;
        const owner = tenure.ownerId === null ? undefined : owners.get(tenure.ownerId)?.name;
        const results = (await records.loadResults(query.stage))?.within(overlapOf(tenure, daysOf(query))) ?? [];
        if (results.length > 0) yield results.map((result) => ({ strategy, owner, result }));
      }
    }
  }
  return toCsv(columnsFor(query.stage, await currentRates(state)), pages());
}
