import type { ReactElement } from 'react';
import { TradesCard } from '@/components/trades/trades-card';
import { Figure } from '@/components/ui/figure';
import { Pnl } from '@/components/ui/pnl';
import { formatProbability, formatRecord } from '@/lib/domain/wording/format';
import { hasAmounts } from '@/lib/domain/judging/payoffs';
import type { RecordProps } from './strategy-charts';

/** With the figures that a correction moves, so that its effect is seen at once. */
export function TradesTab({ standing, period }: RecordProps): ReactElement {
  const { netPnl, currency, rawHitRate, sceptical } = standing;
  return (
    <>
      <dl className="flex flex-wrap gap-x-8 gap-y-2">
        <Figure label="Wins-losses-scratches">{formatRecord(standing)}</Figure>
        <Figure label="Net P&L">{hasAmounts(standing) ? <Pnl amount={netPnl} currency={currency} /> : null}</Figure>
        <Figure label="P(edge)">{rawHitRate === null ? null : formatProbability(sceptical.pEdge)}</Figure>
      </dl>
      <TradesCard standing={standing} period={period} />
    </>
  );
}
