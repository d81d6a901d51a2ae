import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { Figure } from '@/components/ui/figure';
import { Pnl } from '@/components/ui/pnl';
import { LastTrade } from '@/components/verdict/last-trade';
import { PayoffFigures } from '@/components/verdict/payoff-figures';
import { hasAmounts } from '@/lib/domain/judging/payoffs';
import { formatPnl, roundTotal } from '@/lib/domain/wording/format';
import { countingNotes } from './answer-wording';
import type { RecordProps } from './strategy-charts';

export function PayoffsCard({ standing, period }: RecordProps): ReactElement {
  const isPriced = hasAmounts(standing);
  const total = roundTotal(standing.netPnl);
  const exact = formatPnl(standing.netPnl);
  const notes = isPriced
    ? countingNotes(standing)
    : ['Log trades with their P&L to see whether the wins pay for the losses.'];
  return (
    <Card title="Payoffs" description={notes.join(' ')}>
      <dl className="grid grid-cols-2 gap-x-4 gap-y-3 sm:grid-cols-4 xl:auto-cols-fr xl:grid-flow-col xl:grid-cols-none">
        {isPriced && (
          <>
            <Figure label="Net P&L" note={exact === formatPnl(total) ? undefined : `Exactly ${exact}`}>
              <span className="wrap-anywhere *:whitespace-normal">
                <Pnl amount={total} currency={standing.currency} />
              </span>
            </Figure>
            <PayoffFigures standing={standing} />
          </>
        )}
        <LastTrade at={standing.lastTradeAt} period={period} />
      </dl>
    </Card>
  );
}
