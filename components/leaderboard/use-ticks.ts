import { useCallback, useState } from 'react';
import type { LeaderboardRow } from '@/lib/contracts/leaderboard';
import { MOST_TIDIED } from '@/lib/domain/ledger/housekeeping';

export interface Ticks {
  strategies: readonly LeaderboardRow[];
  has: (row: LeaderboardRow) => boolean;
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
        else if (after.size < MOST_TIDIED) after.set(row.id, row);
      }
      return after;
    });
  }, []);
  const latest = new Map(shown.map((row) => [row.id, row]));
  return {
    strategies: [...ticked.values()].map((row) => latest.get(row.id) ?? row),
    has: ({ id }) => ticked.has(id),
    set,
    clear: () => setTicked(new Map()),
  };
}
