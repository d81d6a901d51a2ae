import clsx from 'clsx';
import type { ReactElement } from 'react';
import { formatPnl } from '@/lib/domain/wording/format';

function lossClass(figure: string): string | undefined {
  return figure.startsWith('-') ? 'text-loss' : undefined;
}

export function Pnl({ amount, currency }: { amount: string; currency?: string }): ReactElement {
  return (
    <span className={clsx('whitespace-nowrap tabular-nums', lossClass(amount))}>
      {formatPnl(amount)}
      {currency && <span className="text-xs font-normal text-muted"> {currency}</span>}
    </span>
  );
}

/** A figure that is already in words, coloured as `Pnl` colours a loss. */
export function Signed({ figure }: { figure: string }): ReactElement {
  return <span className={lossClass(figure)}>{figure}</span>;
}
