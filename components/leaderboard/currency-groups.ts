import type { LeaderboardRow } from '@/lib/contracts/leaderboard';

export interface RowGroup<Row> {
  /** Null where the rows need no heading. */
  heading: string | null;
  rows: Row[];
}

/** Net P&L is ranked within each currency. The desk's comes first either way round, and rows with no rank last. */
export function currencyGroups<Row extends Pick<LeaderboardRow, 'rank' | 'currency'>>(
  rows: Row[],
  deskCurrency: string,
): RowGroup<Row>[] {
  const ranked = rows.filter(({ rank }) => rank !== null);
  if (ranked.every(({ currency }) => currency === deskCurrency)) return [{ heading: null, rows }];
  const currencies = new Set([deskCurrency, ...ranked.map(({ currency }) => currency).sort()]);
  return [
    ...[...currencies].map((code) => ({
      heading: `Ranked in ${code}`,
      rows: ranked.filter(({ currency }) => currency === code),
    })),
    { heading: 'No amounts', rows: rows.filter(({ rank }) => rank === null) },
  ].filter((group) => group.rows.length > 0);
}
