import Link from 'next/link';
import type { ReactElement } from 'react';
import { STATUS_LABELS } from '@/components/ui/labels';
import { Badge } from '@/components/ui/notice';
import type { Standing } from '@/lib/contracts/standings';
import { formatSetRate, plural } from '@/lib/domain/format';
import { STAGES, type Stage } from '@/lib/domain/trade';

export function addressOf(id: number, stage: Stage): string {
  return `/strategies/${id}${stage === 'live' ? '' : `?stage=${stage}`}`;
}

export function StrategyName({ row }: { row: Standing }): ReactElement {
  const notes = [row.owner, row.breakEven !== 0.5 && `break-even ${formatSetRate(row.breakEven)}`];
  return (
    <>
      <Link
        href={addressOf(row.id, row.stage)}
        prefetch={false}
        data-row-link
        className="text-sm font-medium wrap-anywhere hover:text-accent hover:underline"
      >
        {row.name}
      </Link>{' '}
      {row.status !== 'active' && <Badge>{STATUS_LABELS[row.status]}</Badge>}
      <span className="block text-xs wrap-anywhere text-muted">{notes.filter(Boolean).join(' · ')}</span>
    </>
  );
}

/** Stands in for the curve where there is nothing to draw, and points to any record at another stage. */
export function NoRecord({ row }: { row: Standing }): ReactElement {
  if (row.trades > 0) return <span className="text-xs text-muted">Only scratches so far.</span>;
  return (
    <span className="flex flex-wrap gap-x-2 text-xs text-muted">
      No {row.stage} trades yet.
      {STAGES.filter((stage) => row.tradesByStage[stage] > 0).map((stage) => (
        <Link key={stage} href={addressOf(row.id, stage)} prefetch={false} className="link">
          {plural(row.tradesByStage[stage], `${stage} trade`)}
        </Link>
      ))}
    </span>
  );
}
