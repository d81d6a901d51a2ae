import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { Figure } from '@/components/ui/figure';
import { Pnl } from '@/components/ui/pnl';
import { Time } from '@/components/ui/time';
import { PayoffFigures } from '@/components/verdict/payoff-figures';
import type { Standing } from '@/lib/contracts/standings';
import { hasAmounts } from '@/lib/domain/judging/payoffs';
import { countingNotes } from './answer-wording';

export function PayoffsCard({ standing }: { standing: Standing }): ReactElement {
  const isPriced = hasAmounts(standing);
  const notes = isPriced
    ? countingNotes(standing)
    : ['Log trades with their P&L to see whether the wins pay for the losses.'];
  return (
    <Card title="Payoffs" description={notes.join(' ')}>
      <dl className="grid grid-cols-2 gap-x-4 gap-y-3 sm:grid-cols-4 xl:auto-cols-fr xl:grid-flow-col xl:grid-cols-none">
        {isPriced && (
          <>
            <Figure label="Net P&L">
              <span className="wrap-anywhere *:whitespace-normal">
                <Pnl amount={standing.netPnl} currency={standing.currency} />
              </span>
            </Figure>
            <PayoffFigures standing={standing} />
          </>
        )}
        <Figure label="Last trade">{standing.lastTradeAt && <Time at={standing.lastTradeAt} dateOnly />}</Figure>
      </dl>
    </Card>
  );
}
