import type { DeskSummary, SummaryQuery, TraderResults } from '../../contracts/totals';
import { dayToIso } from '../../domain/time/calendar';
import { daysOf } from '../../domain/time/period';
import { giveWay } from '../../domain/turns';
import { withBooks } from './books';
import { readOwners } from './owners';

type Ranked = Pick<TraderResults, 'name' | 'converted'>;

export function largestFirst(x: Ranked, y: Ranked): number {
  return Number(y.converted.netPnl) - Number(x.converted.netPnl) || x.name.localeCompare(y.name);
}

/** What the desk made, and who made it. Paused, retired and archived strategies all count. */
export function getSummary(query: SummaryQuery): Promise<DeskSummary> {
  const span = daysOf(query);
  return withBooks(query.stage, async ({ desk, traders, rates, today }) => {
    const rows: TraderResults[] = [];
    for (const owner of (await readOwners()).values()) {
      const book = traders.get(owner.ownerId);
      if (!book || book.isEmpty) continue;
      rows.push({ ...owner, ...book.results(span, rates, today) });
      await giveWay();
    }
    return { ...desk.results(span, rates, today), today: dayToIso(today), traders: rows.sort(largestFirst) };
  });
}
