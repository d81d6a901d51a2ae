import { ChevronUp } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { TidyMenu } from '@/components/housekeeping/tidy-menu';
import { Button, buttonClass } from '@/components/ui/button';
import { comparisonAddress, MOST_COMPARED } from '@/lib/client/addresses/compare-params';
import type { LeaderboardRow } from '@/lib/contracts/leaderboard';
import { MOST_TIDIED } from '@/lib/domain/ledger/housekeeping';
import { formatCount } from '@/lib/domain/wording/format';
import type { LeaderboardParams } from './leaderboard-params';
import type { Ticks } from './use-ticks';

interface TickedBarProps {
  ticks: Ticks;
  shown: readonly LeaderboardRow[];
  params: LeaderboardParams;
}

function describeCount(count: number): string {
  if (count === 1) return 'Tick another to compare them.';
  if (count === MOST_TIDIED) return `${formatCount(count)} ticked, the most at once`;
  return count > MOST_COMPARED ? `${count} ticked. Compare takes up to ${MOST_COMPARED}.` : `${count} ticked`;
}

export function TickedBar({ ticks, shown, params }: TickedBarProps): ReactElement | null {
  const ids = ticks.strategies.map(({ id }) => id);
  if (ids.length === 0) return null;
  return (
    <section
      aria-label="Ticked strategies"
      className="sticky bottom-3 z-20 mx-auto flex w-full max-w-3xl flex-wrap items-center justify-end gap-2 rounded-lg border border-edge/50 bg-surface py-2 pr-2 pl-4 shadow-lg print:hidden"
    >
      <p role="status" className="min-w-0 flex-1 max-sm:basis-full">
        <span className="block truncate font-medium">{ticks.strategies.map(({ name }) => name).join(', ')}</span>
        <span className="block text-xs text-muted">{describeCount(ids.length)}</span>
      </p>
      {!ticks.hasAll(shown) && (
        <Button tone="quiet" className="max-sm:px-1" onClick={() => ticks.set(shown, true)}>
          <span>
            Tick all<span className="max-sm:sr-only"> shown</span>
          </span>
        </Button>
      )}
      <Button tone="quiet" className="max-sm:px-1" onClick={ticks.clear}>
        Clear
      </Button>
      <TidyMenu
        withSettings
        label="Change the ticked strategies"
        trigger={
          <>
            Change <ChevronUp />
          </>
        }
        strategies={ticks.strategies}
        onDone={ticks.clear}
      />
      {ids.length > 1 && ids.length <= MOST_COMPARED && (
        <Link href={comparisonAddress(ids, params)} prefetch={false} className={buttonClass({ tone: 'primary' })}>
          Compare {ids.length}
        </Link>
      )}
    </section>
  );
}
