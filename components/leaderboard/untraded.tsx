import type { ReactElement } from 'react';
import { duringPeriod } from '@/components/period/period-wording';
import { Button } from '@/components/ui/button';
import { canFold, type LeaderboardParams } from './leaderboard-params';
import { plural } from '@/lib/domain/wording/format';

interface UntradedProps {
  count: number;
  params: LeaderboardParams;
  onChange: (change: Partial<LeaderboardParams>) => void;
}

export function describeUntraded(count: number, params: LeaderboardParams): string {
  return `${plural(count, 'strategy has', 'strategies have')} no ${params.stage} trades${duringPeriod(params)}`;
}

/** Stands in for the rows that have nothing to show. */
export function Untraded({ count, params, onChange }: UntradedProps): ReactElement | null {
  if (count === 0 || !canFold(params)) return null;
  const { untraded: isOpen, page } = params;
  return (
    <p className="flex flex-wrap items-center gap-x-3 border-t border-line px-4 py-2 text-[13px] text-muted">
      {describeUntraded(count, params)}.
      <Button
        size="small"
        aria-expanded={isOpen}
        onClick={() => onChange({ untraded: !isOpen, page: isOpen ? 1 : page })}
      >
        {isOpen ? 'Hide' : 'Show'} {count === 1 ? 'it' : 'them'}
      </Button>
    </p>
  );
}
