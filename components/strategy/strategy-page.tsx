'use client';
import { useQueryStates } from 'nuqs';
import type { ReactElement } from 'react';
import { PeriodPicker } from '@/components/period/period-picker';
import { Loaded } from '@/components/ui/states';
import { standingInput, strategyParams } from '@/lib/client/strategy-params';
import { useRead } from '@/lib/client/use-api';
import { StagePicker } from './stage-picker';
import { StrategyHeader } from './strategy-header';
import { StrategyRecord } from './strategy-record';

export function StrategyPage({ id }: { id: number }): ReactElement {
  const [params, setParams] = useQueryStates(strategyParams);
  const { stage, from, to } = params;
  const query = useRead('GET /api/v1/strategies/{id}', standingInput(id, params));
  // The pickers outlast a refusal, so that the dates that caused it can be changed.
  return (
    <>
      {query.data && <StrategyHeader standing={query.data} params={params} />}
      <div className="flex flex-wrap items-center gap-2 print:hidden">
        <StagePicker stage={stage} trades={query.data?.tradesByStage} onChange={(stage) => void setParams({ stage })} />
        <PeriodPicker from={from} to={to} onChange={(period) => void setParams(period)} />
        {query.data && query.data.trades > 0 && (
          <a href="#trades" className="link ml-auto">
            Go to the trades
          </a>
        )}
      </div>
      <Loaded query={query}>
        {(standing) => (
          <div aria-busy={query.isPlaceholderData} className="flex flex-col gap-4 aria-busy:opacity-60">
            <StrategyRecord standing={standing} period={{ from, to }} />
          </div>
        )}
      </Loaded>
    </>
  );
}
