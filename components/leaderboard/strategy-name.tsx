import Link from 'next/link';
import type { ReactElement } from 'react';
import { Badge, StatusBadge } from '@/components/ui/badge';
import type { Period } from '@/lib/client/addresses/period-params';
import { strategyAddress } from '@/lib/client/addresses/strategy-params';
import type { Standing } from '@/lib/contracts/standings';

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
      {row.archived ? <Badge>Archived</Badge> : <StatusBadge status={row.status} />}
      <span className="block text-xs wrap-anywhere text-muted">{row.owner}</span>
    </>
  );
}
