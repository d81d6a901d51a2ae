import type { ReactElement } from 'react';
import { Pnl } from '@/components/ui/pnl';
import type { Standing } from '@/lib/contracts/standings';
import { formatCount, formatPnl, roundTotal } from '@/lib/domain/wording/format';

type Totalled = Pick<Standing, 'netPnl' | 'currency' | 'unpriced'>;

/** For a table's cell: the total, and what it leaves out. */
export function NetPnl({ standing: { netPnl, currency, unpriced } }: { standing: Totalled }): ReactElement {
  return (
    <>
      <span title={`Exactly ${formatPnl(netPnl)} ${currency}`}>
        <Pnl amount={roundTotal(netPnl)} currency={currency} />
      </span>
      {unpriced > 0 && <span className="block text-xs text-muted">{formatCount(unpriced)} with no amount</span>}
    </>
  );
}
