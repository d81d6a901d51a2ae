import type { ReactElement } from 'react';
import { useBreakdownAhead } from '@/components/breakdown/use-breakdown';
import { MarketCard } from '@/components/co-movement/market-card';
import { StillOpenCard } from '@/components/fills/still-open-card';
import { MarkersCard } from '@/components/markers/markers-card';
import { TradesCard } from '@/components/trades/trades-card';
import { AnswerCard } from './answer-card';
import { DecisionsCard } from './decisions-card';
import { PayoffsCard } from './payoffs-card';
import { BeliefCard, EquityCard, type RecordProps } from './strategy-charts';
import { usualBeliefs } from './use-beliefs';

export function OverviewTab({ standing, period }: RecordProps): ReactElement {
  useBreakdownAhead({ standing, period });
  return (
    <>
      <AnswerCard standing={standing} />
      <StillOpenCard standing={standing} />
      {standing.trades === 0 ? (
        // An empty ledger says what to do.
        <TradesCard standing={standing} period={period} />
      ) : (
        <>
          <div className="grid gap-4 lg:grid-cols-2">
            <EquityCard standing={standing} period={period} />
            <BeliefCard standing={standing} beliefs={usualBeliefs(standing)} />
          </div>
          <MarkersCard standing={standing} />
          <PayoffsCard standing={standing} period={period} />
          <MarketCard id={standing.id} stage={standing.stage} {...period} />
        </>
      )}
      <DecisionsCard id={standing.id} />
    </>
  );
}
