import Link from 'next/link';
import type { ReactElement } from 'react';
import { STATUS_LABELS } from '@/components/ui/labels';
import { Badge } from '@/components/ui/notice';
import type { Period } from '@/lib/client/period-params';
import { strategyAddress } from '@/lib/client/strategy-params';
import type { Standing } from '@/lib/contracts/standings';
import { formatSetRate, plural } from '@/lib/domain/format';
import { STAGES } from '@/lib/domain/trade';

export function StrategyName({ row, period }: { row: Standing; period: Period }): ReactElement {
  return (
    <>
      <Link
        href={strategyAddress(row.id, { stage: row.stage, ...period })}
        prefetch={false}
        data-row-link
        className="text-sm font-medium wrap-anywhere hover:text-accent hover:underline"
      >
        {row.name}
      </Link>{' '}
      {row.status !== 'active' && <Badge>{STATUS_LABELS[row.status]}</Badge>}
      <span className="block text-xs wrap-anywhere text-muted">{row.owner}</span>
      {row.breakEven !== 0.5 && (
        <span className="block text-xs text-muted">Break-even {formatSetRate(row.breakEven)}</span>
      )}
    </>
  );
}

/** Stands in for the curve where there is nothing to draw, and points to any record at another stage. */
export function NoRecord({ row }: { row: Standing }): ReactElement {
  if (row.trades > 0) return <span className="text-xs text-muted">Only scratches so far.</span>;
  if (row.tradesByStage[row.stage] > 0)
    return <span className="text-xs text-muted">No trades in this date range.</span>;
  return (
    <span className="flex flex-wrap gap-x-2 text-xs text-muted">
      No {row.stage} trades yet.
      {STAGES.filter((stage) => row.tradesByStage[stage] > 0).map((stage) => (
        <Link key={stage} href={strategyAddress(row.id, { stage })} prefetch={false} className="link">
          {plural(row.tradesByStage[stage], `${stage} trade`)}
        </Link>
      ))}
    </span>
  );
}
