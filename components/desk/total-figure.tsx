import type { ReactElement } from 'react';
import { NoFigure } from '@/components/ui/figure';
import { Pnl } from '@/components/ui/pnl';
import type { Total } from '@/lib/contracts/totals';
import { formatCount, formatPnl, roundTotal } from '@/lib/domain/wording/format';
import { countedIn, isIndicative } from './desk-wording';

/** In the desk's currency, and marked where a rate went into it. A dash where nothing could be added up. */
export function ConvertedFigure({ total, withCurrency }: { total: Total; withCurrency?: boolean }): ReactElement {
  if (countedIn(total).length === 0) return <NoFigure />;
  const { netPnl, currency } = total.converted;
  return (
    <span className="whitespace-nowrap">
      {isIndicative(total) && (
        <span className="font-normal text-muted">
          <span aria-hidden>≈ </span>
          <span className="sr-only">about </span>
        </span>
      )}
      <Pnl amount={roundTotal(netPnl)} currency={withCurrency ? currency : undefined} />
    </span>
  );
}

/** What stands behind a converted figure, a line each. With `gapsOnly`, just what the figure leaves out. */
export function TotalParts({ total, gapsOnly }: { total: Total; gapsOnly?: boolean }): ReactElement {
  const { netPnl, converted, unpriced } = total;
  const showsCounted = !gapsOnly && (isIndicative(total) || converted.leftOut.length > 0);
  return (
    <span className="block text-xs font-normal text-muted tabular-nums">
      {[...(showsCounted ? countedIn(total) : []), ...converted.leftOut].map((currency) => (
        <span key={currency} className="block" title={`Exactly ${formatPnl(netPnl[currency] as string)} ${currency}`}>
          {converted.leftOut.includes(currency) && 'Left out: '}
          {formatPnl(roundTotal(netPnl[currency] as string))} {currency}
        </span>
      ))}
      {unpriced > 0 && <span className="block">{formatCount(unpriced)} with no amount</span>}
    </span>
  );
}
