'use client';
import type { ReactElement } from 'react';
import { MarketCard } from '@/components/co-movement/market-card';
import { TradesCard } from '@/components/trades/trades-card';
import type { Period } from '@/lib/client/period-params';
import type { Standing } from '@/lib/contracts/standings';
import { AnswerCard } from './answer-card';
import { DecisionsCard } from './decisions-card';
import { PayoffsCard } from './payoffs-card';
import { PriorsCard } from './priors-card';
import { StagesCard } from './stages-card';
import { BeliefCard, PathCards } from './strategy-charts';
import { useBeliefs } from './use-beliefs';
import { VerdictCard } from './verdict-card';
import { WeightCard } from './weight-card';

/** The verdict, the figures behind it, how they came about, and last the workings and the ledger. */
export function StrategyRecord({ standing, period }: { standing: Standing; period: Period }): ReactElement {
  const beliefs = useBeliefs(standing, period);
  // So that one record's path or trades are never drawn under another's answer.
  const key = `${standing.stage} ${period.from} ${period.to}`;
  const trades = <TradesCard key={`trades ${key}`} standing={standing} period={period} />;
  return (
    <>
      <VerdictCard standing={standing} />
      {/* An empty ledger says what to do, so it comes first. */}
      {standing.trades === 0 && trades}
      <div className="grid gap-4 lg:grid-cols-2">
        <AnswerCard standing={standing} />
        <PayoffsCard standing={standing} />
      </div>
      <DecisionsCard id={standing.id} />
      <div key={key} className="grid gap-4 lg:grid-cols-2 lg:*:last:odd:col-span-2">
        <BeliefCard standing={standing} beliefs={beliefs} />
        {standing.trades > 0 && <PathCards standing={standing} period={period} />}
        <StagesCard id={standing.id} period={period} />
        <PriorsCard standing={standing} beliefs={beliefs} />
        <WeightCard standing={standing} />
      </div>
      {standing.trades > 0 && <MarketCard id={standing.id} stage={standing.stage} {...period} />}
      {standing.trades > 0 && trades}
    </>
  );
}
