'use client';
import { useQueryState } from 'nuqs';
import type { ReactElement } from 'react';
import { TradesCard } from '@/components/trades/trades-card';
import { Loaded } from '@/components/ui/states';
import { strategyParams } from '@/lib/client/strategy-params';
import { useRead } from '@/lib/client/use-api';
import { AnswerCard } from './answer-card';
import { PriorsCard } from './priors-card';
import { StrategyCharts } from './strategy-charts';
import { StrategyHeader } from './strategy-header';
import { WeightCard } from './weight-card';

export function StrategyPage({ id }: { id: number }): ReactElement {
  const [stage, setStage] = useQueryState('stage', strategyParams.stage);
  const query = useRead('GET /api/v1/strategies/{id}', { params: { id }, query: { stage } });
  return (
    <Loaded query={query}>
      {(standing) => (
        <>
          <StrategyHeader standing={standing} stage={stage} onStage={(next) => void setStage(next)} />
          <div aria-busy={query.isPlaceholderData} className="flex flex-col gap-4 aria-busy:opacity-60">
            <AnswerCard standing={standing} />
            <div className="grid gap-4 lg:grid-cols-2 lg:*:last:odd:col-span-2">
              {/* Keyed, so that one stage's path is never drawn under another's answer. */}
              <StrategyCharts key={standing.stage} standing={standing} />
              <PriorsCard standing={standing} />
              <WeightCard standing={standing} />
            </div>
            <TradesCard key={standing.stage} standing={standing} />
          </div>
        </>
      )}
    </Loaded>
  );
}
