import type { ReactElement } from 'react';
import { Figure } from '@/components/ui/figure';
import { Pnl } from '@/components/ui/pnl';
import type { Standing } from '@/lib/contracts/standings';
import { formatAmount, formatRate, roundAverage, roundTotal } from '@/lib/domain/wording/format';

/** Entries for a description list. */
export function PayoffFigures({ standing }: { standing: Standing }): ReactElement {
  const { currency, expectancy, averageWin, averageLoss, profitFactor, impliedBreakEven } = standing;
  const size = (amount: string): ReactElement => (
    <>
      {formatAmount(amount)} <span className="text-xs font-normal text-muted">{currency}</span>
    </>
  );
  return (
    <>
      <Figure label="Average win">{averageWin && size(roundAverage(averageWin))}</Figure>
      <Figure label="Average loss">{averageLoss && size(roundAverage(averageLoss))}</Figure>
      <Figure label="Expectancy" note="Net P&L per position">
        {expectancy && <Pnl amount={roundAverage(expectancy)} currency={currency} />}
      </Figure>
      <Figure label="Profit factor" note="Gains over losses">
        {profitFactor?.toFixed(2)}
      </Figure>
      <Figure label="Maximum drawdown" note="Trade by trade">
        {size(roundTotal(standing.maxDrawdown))}
      </Figure>
      {standing.breakEvenFrom === 'pinned' && (
        <Figure label="Implied break-even" note="From the averages, before smoothing">
          {impliedBreakEven === null ? null : formatRate(impliedBreakEven)}
        </Figure>
      )}
    </>
  );
}
