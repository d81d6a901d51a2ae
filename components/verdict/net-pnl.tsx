import type { ReactElement } from 'react';
import { Pnl } from '@/components/ui/pnl';
import type { Standing } from '@/lib/contracts/standings';
import { formatCount, formatPnl, roundAverage } from '@/lib/domain/format';

/** A smaller total keeps every decimal, since it may be in a unit such as BTC. */
const ROUNDED_FROM = 10;

/** For a table's cell: the total, to two decimals so that the column lines up, and what it leaves out. */
export function NetPnl({ standing: { netPnl, currency, unpriced } }: { standing: Standing }): ReactElement {
  const shown = Math.abs(Number(netPnl)) < ROUNDED_FROM ? netPnl : roundAverage(netPnl);
  return (
    <>
      <span title={`Exactly ${formatPnl(netPnl)} ${currency}`}>
        <Pnl amount={shown} currency={currency} />
      </span>
      {unpriced > 0 && <span className="block text-xs text-muted">{formatCount(unpriced)} with no amount</span>}
    </>
  );
}
