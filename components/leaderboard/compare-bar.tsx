import Link from 'next/link';
import type { ReactElement } from 'react';
import { Button, buttonClass } from '@/components/ui/button';
import { comparisonAddress, MOST_COMPARED } from '@/lib/client/addresses/compare-params';
import type { LeaderboardParams } from './leaderboard-params';
import type { Ticks } from './use-ticks';

export function CompareBar({ ticks, params }: { ticks: Ticks; params: LeaderboardParams }): ReactElement | null {
  const ids = ticks.strategies.map(({ id }) => id);
  if (ids.length === 0) return null;
  return (
    <section
      aria-label="Ticked strategies"
      className="sticky bottom-3 z-20 mx-auto flex w-full max-w-2xl items-center gap-2 rounded-lg border border-edge/50 bg-surface py-2 pr-2 pl-4 shadow-lg print:hidden"
    >
      <p role="status" className="min-w-0 flex-1">
        <span className="block truncate font-medium">{ticks.strategies.map(({ name }) => name).join(', ')}</span>
        <span className="block text-xs text-muted">
          {ids.length === 1 ? 'Tick another to compare them.' : `${ids.length} of at most ${MOST_COMPARED}`}
        </span>
      </p>
      <Button tone="quiet" onClick={ticks.clear}>
        Clear
      </Button>
      {ids.length > 1 && (
        <Link href={comparisonAddress(ids, params)} prefetch={false} className={buttonClass({ tone: 'primary' })}>
          Compare {ids.length}
        </Link>
      )}
    </section>
  );
}
