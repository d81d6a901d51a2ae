import type { ReactElement } from 'react';
import type { Sizing } from '@/lib/contracts/sizing';
import { formatRatio } from '@/lib/domain/sizing/size-words';
import { plural } from '@/lib/domain/wording/format';
import { RISK_DAYS } from '@/lib/stats/thresholds';

export function SizingGuide({ days, averageSharpe }: Pick<Sizing, 'days' | 'averageSharpe'>): ReactElement {
  return (
    <details className="border-t border-line px-4 py-3 text-[13px] text-muted">
      <summary className="cursor-pointer font-medium">How to read this</summary>
      <div className="mt-2 flex max-w-prose flex-col gap-2">
        <p>
          Daily risk is the size of a typical day, up or down, over a strategy&apos;s last {RISK_DAYS} days with a gain
          or a loss. It catches up slowly after a change of size, so aim at the target, and do not scale again each
          week.
        </p>
        <p>
          A Sharpe ratio is a year&apos;s profit for each unit of risk, here from the desk&apos;s last{' '}
          {plural(days, 'trading day')}. The shrunk one allows for a worst day and pulls a short record towards zero.
          Its average on this desk is {formatRatio(averageSharpe)}. The range marked raw is the 95% interval before
          shrinking.
        </p>
        <p>A share of risk counts how a strategy moves with the rest, so a hedge&apos;s can be below zero.</p>
        <p>
          The suggestion assumes that P&amp;L scales with size. It knows nothing of capacity, margin or open positions.
        </p>
      </div>
    </details>
  );
}
