import type { TradeFilters, TradeList, TradeListQuery } from '../../contracts/trade-list';
import type { TradeView } from '../../contracts/trades';
import { database } from '../../db/database';
import { strategiesById } from '../../db/desk/strategies';
import { withAnnotations } from '../../db/ledger/annotations';
import { newestMatching, scanMatching } from '../../db/ledger/finding/newest';
import { cursorOf, readCursor } from '../../domain/ledger/cursor';
import type { Strategy } from '../../domain/ledger/strategy';
import type { Entry } from '../../domain/ledger/trade';
import { entriesToCsv } from '../export/export-trades';
import { planSearch, type SearchPlan } from './plan-search';
import { toTradeView } from './trade-facts';

async function viewsOf(entries: readonly Entry[], { state }: SearchPlan): Promise<TradeView[]> {
  const db = database().read;
  const views: TradeView[] = [];
  for (const entry of await withAnnotations(db, entries)) {
    // A strategy is missing only if it was merged away in the instant that the search began.
    const strategy =
      state.strategies.get(entry.strategyId)?.strategy ?? (await strategiesById(db, [entry.strategyId]))[0];
    views.push(toTradeView(entry, strategy as Strategy));
  }
  return views;
}

/** A page of the desk's current trades, newest first. A search stops early once nobody is waiting for it. */
export async function findTrades(
  { cursor, limit, ...filters }: TradeListQuery,
  signal?: AbortSignal,
): Promise<TradeList> {
  const plan = await planSearch(filters);
  const page = { after: readCursor(cursor), limit: limit + 1, signal };
  const entries = await newestMatching(database().read, plan, page);
  const last = entries.length > limit ? entries[limit - 1] : undefined;
  return { trades: await viewsOf(entries.slice(0, limit), plan), nextCursor: last ? cursorOf(last) : null };
}

/** Every match as CSV, in the list's order. Bad filters are refused here, before a download has begun. */
export async function exportMatchingTrades(filters: TradeFilters): Promise<AsyncIterable<string>> {
  return entriesToCsv(scanMatching(database().read, await planSearch(filters)));
}
