import type { ReactElement } from 'react';
import { Pnl } from '@/components/ui/pnl';
import type { MoneyView } from '@/lib/contracts/kept-desk';
import { formatList, formatPnl, roundTotal } from '@/lib/domain/wording/format';

/** The exact amount if it is all in one currency, and otherwise the indicative one in the desk's. */
export function MoneyTotal({ money: { netPnl, converted } }: { money: MoneyView }): ReactElement {
  const [only, ...others] = Object.entries(netPnl);
  if (only && others.length === 0) return <Pnl amount={roundTotal(only[1])} currency={only[0]} />;
  return (
    <span className="whitespace-nowrap">
      {only && <span className="text-xs font-normal text-muted">about </span>}
      <Pnl amount={roundTotal(converted.netPnl)} currency={converted.currency} />
    </span>
  );
}

/** What `MoneyTotal` does not say. Null if it says everything. */
export function describeCurrencies({ netPnl, converted }: MoneyView): string | null {
  const amounts = Object.entries(netPnl).map(([currency, amount]) => `${formatPnl(amount)} ${currency}`);
  const { currency, leftOut } = converted;
  if (amounts.length === 0) return null;
  if (amounts.length === 1)
    return currency in netPnl || leftOut.length > 0
      ? null
      : `About ${formatPnl(roundTotal(converted.netPnl))} ${currency}.`;
  const missing = leftOut.length > 0 ? ` The total leaves out ${formatList(leftOut)}: no rate has been set.` : '';
  return `Exactly ${formatList(amounts)}.${missing}`;
}
