import type { ReactElement } from 'react';
import { Pnl } from '@/components/ui/pnl';
import type { Standing } from '@/lib/contracts/standings';
import { formatCount } from '@/lib/domain/format';

/** For a table's cell: the total, and what it leaves out. */
export function NetPnl({ standing: { netPnl, currency, unpriced } }: { standing: Standing }): ReactElement {
  return (
    <>
      <Pnl amount={netPnl} currency={currency} />
      {unpriced > 0 && <span className="block text-xs text-muted">{formatCount(unpriced)} with no amount</span>}
    </>
  );
}
