import { parseAsString, parseAsStringLiteral, type inferParserType } from 'nuqs/server';
import type { TradeFilters } from '../../contracts/trade-list';
import { OUTCOMES, SIDES, STAGES } from '../../domain/ledger/trade';
import { periodParams } from './period-params';

/** The Trades page's filters, under the names that the API gives them. */
export const tradesParams = {
  search: parseAsString,
  strategy: parseAsString,
  ownerId: parseAsString,
  stage: parseAsStringLiteral(STAGES),
  outcome: parseAsStringLiteral(OUTCOMES),
  side: parseAsStringLiteral(SIDES),
  symbol: parseAsString,
  tag: parseAsString,
  ...periodParams,
};
export type TradesParams = inferParserType<typeof tradesParams>;

/** Only the filters that are set. */
export function tradeFilters(params: TradesParams): TradeFilters {
  // A cell pasted from a spreadsheet brings a tab with it.
  const tidied = Object.entries(params).map(([name, value]) => [name, value?.replace(/[\t\r\n]/g, ' ').trim()]);
  return Object.fromEntries(tidied.filter(([, value]) => value)) as TradeFilters;
}
