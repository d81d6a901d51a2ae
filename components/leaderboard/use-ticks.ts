import { useCallback, useState } from 'react';
import type { LeaderboardRow } from '@/lib/contracts/leaderboard';
import { MOST_TIDIED } from '@/lib/domain/ledger/housekeeping';

export interface Ticks {
  strategies: readonly LeaderboardRow[];
  has: (row: LeaderboardRow) => boolean;
  /** A family's row cannot be ticked, since it has the id of only one of its variants. */
  hasAll: (rows: readonly LeaderboardRow[]) => boolean;
  set: (rows: readonly LeaderboardRow[], ticked: boolean) => void;
  clear: () => void;
}

/** The strategies chosen to compare or change. They stay chosen through a search or a turn of the page. */
export function useTicks(shown: readonly LeaderboardRow[]): Ticks {
  const [ticked, setTicked] = useState<ReadonlyMap<number, LeaderboardRow>>(new Map());
  const set = useCallback<Ticks['set']>((rows, isTicked) => {
    setTicked((before) => {
      const after = new Map(before);
      for (const row of rows) {
        if (!isTicked) after.delete(row.id);
        else if (!row.fold && after.size < MOST_TIDIED) after.set(row.id, row);
      }
      return after;
    });
  }, []);
  const latest = new Map(shown.filter(({ fold }) => !fold).map((row) => [row.id, row]));
  return {
    strategies: [...ticked.values()].map((row) => latest.get(row.id) ?? row),
    has: ({ id }) => ticked.has(id),
    hasAll: (rows) => ticked.size > 0 && rows.every(({ id, fold }) => fold ?? ticked.has(id)),
    set,
    clear: () => setTicked(new Map()),
  };
}
