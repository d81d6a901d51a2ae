import Link from 'next/link';
import type { ReactElement } from 'react';
import { addressOf } from '@/components/leaderboard/strategy-name';
import type { Stage } from '@/lib/domain/trade';

export function StrategyLink({ id, name, stage }: { id: number; name: string; stage: Stage }): ReactElement {
  return (
    <Link href={addressOf(id, stage)} prefetch={false} className="link wrap-anywhere">
      {name}
    </Link>
  );
}
