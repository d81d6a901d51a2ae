import type { ReactElement } from 'react';
import { Pnl } from '@/components/ui/pnl';
import type { MoneyView } from '@/lib/contracts/kept-desk';
import { headlineOf } from '@/lib/domain/wording/money-words';

export function MoneyTotal({ money }: { money: MoneyView }): ReactElement {
  const { amount, currency, isIndicative } = headlineOf(money);
  return (
    <span className="whitespace-nowrap">
      {isIndicative && <span className="text-xs font-normal text-muted">about </span>}
      <Pnl amount={amount} currency={currency} />
    </span>
  );
}
