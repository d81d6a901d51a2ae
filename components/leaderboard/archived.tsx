import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { plural } from '@/lib/domain/wording/format';
import type { LeaderboardParams } from './leaderboard-params';

interface ArchivedProps {
  count: number;
  params: LeaderboardParams;
  onChange: (change: Partial<LeaderboardParams>) => void;
}

export function describeArchived(count: number): string {
  return `${plural(count, 'strategy is', 'strategies are')} archived`;
}

/** Stands in for the archived rows, and explains the gaps that they leave in the ranks. */
export function Archived({ count, params, onChange }: ArchivedProps): ReactElement | null {
  if (count === 0 || params.archived === 'only') return null;
  const isOpen = params.archived === 'include';
  return (
    <p className="flex flex-wrap items-center gap-x-3 border-t border-line px-4 py-2 text-[13px] text-muted">
      {describeArchived(count)}, and still counted in ranks and totals.
      <Button
        size="small"
        aria-expanded={isOpen}
        onClick={() => onChange({ archived: isOpen ? 'exclude' : 'include' })}
      >
        {isOpen ? 'Hide' : 'Show'} archived
      </Button>
    </p>
  );
}
