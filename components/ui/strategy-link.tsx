import Link from 'next/link';
import type { ReactElement } from 'react';
import { strategyAddress } from '@/lib/client/addresses/strategy-params';
import type { Stage } from '@/lib/domain/ledger/trade';

export function StrategyLink({ id, name, stage }: { id: number; name: string; stage: Stage }): ReactElement {
  return (
    <Link href={strategyAddress(id, { stage })} prefetch={false} className="link wrap-anywhere">
      {name}
    </Link>
  );
}
