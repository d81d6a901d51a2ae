import clsx from 'clsx';
import type { ReactElement } from 'react';
import { formatPnl } from '@/lib/domain/wording/format';

export function Pnl({ amount, currency }: { amount: string; currency?: string }): ReactElement {
  return (
    <span className={clsx('whitespace-nowrap tabular-nums', amount.startsWith('-') && 'text-loss')}>
      {formatPnl(amount)}
      {currency && <span className="text-xs font-normal text-muted"> {currency}</span>}
    </span>
  );
}
