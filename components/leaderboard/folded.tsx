import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import type { LeaderboardRow } from '@/lib/contracts/leaderboard';
import type { LeaderboardParams } from './leaderboard-params';

interface FoldedProps {
  rows: readonly LeaderboardRow[];
  params: LeaderboardParams;
  onChange: (change: Partial<LeaderboardParams>) => void;
}

/** Explains a family's row, and swaps it for its variants. */
export function Folded({ rows, params: { stage, unfold }, onChange }: FoldedProps): ReactElement | null {
  if (stage !== 'backtest' || !(unfold || rows.some(({ family }) => family))) return null;
  return (
    <p className="flex flex-wrap items-center gap-x-3 border-t border-line px-4 py-2 text-[13px] text-muted">
      {unfold
        ? 'A variant’s verdict allows for the number tried in its family. Its P(edge) and rank do not.'
        : 'A family shows its best variant’s record. Its P(edge) and verdict allow for the number tried.'}
      <Button size="small" aria-expanded={unfold} onClick={() => onChange({ unfold: !unfold })}>
        {unfold ? 'Fold families' : 'Show variants'}
      </Button>
    </p>
  );
}
