import Link from 'next/link';
import type { ReactElement } from 'react';
import { strategyAddress } from '@/lib/client/addresses/strategy-params';
import type { Standing } from '@/lib/contracts/standings';
import { plural } from '@/lib/domain/wording/format';
import { STAGES } from '@/lib/domain/ledger/trade';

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
