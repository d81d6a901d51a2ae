import Link from 'next/link';
import type { ReactElement } from 'react';
import { Badge, StatusBadge } from '@/components/ui/badge';
import { familyAddress } from '@/lib/client/addresses/family-params';
import type { Period } from '@/lib/client/addresses/period-params';
import { strategyAddress } from '@/lib/client/addresses/strategy-params';
import type { LeaderboardRow } from '@/lib/contracts/leaderboard';
import { formatCount } from '@/lib/domain/wording/format';

export function StrategyName({ row, period }: { row: LeaderboardRow; period: Period }): ReactElement {
  const family = row.stage === 'backtest' ? row.family : null;
  return (
    <>
      <Link
        href={
          family && row.fold
            ? familyAddress(family.id, period)
            : strategyAddress(row.id, { stage: row.stage, ...period })
        }
        prefetch={false}
        data-row-link
        className="text-sm font-medium wrap-anywhere hover:text-accent hover:underline"
      >
        {row.name}
      </Link>{' '}
      {row.fold && <Badge>Family</Badge>} {row.archived ? <Badge>Archived</Badge> : <StatusBadge status={row.status} />}
      <span className="block text-xs wrap-anywhere text-muted">{row.owner}</span>
      {family && (
        <span className="block text-xs wrap-anywhere text-muted">
          {row.fold
            ? `Best of ${formatCount(family.tried)}: ${row.fold.best}`
            : `One of ${formatCount(family.tried)} in ${family.name}`}
        </span>
      )}
    </>
  );
}
