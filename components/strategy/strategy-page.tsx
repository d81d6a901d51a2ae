'use client';
import { useQueryStates } from 'nuqs';
import { Tabs } from 'radix-ui';
import type { ComponentType, ReactElement } from 'react';
import { BreakdownTab } from '@/components/breakdown/breakdown-tab';
import { PeriodPicker } from '@/components/period/period-picker';
import { Loaded } from '@/components/ui/states';
import { TAB_CLASS } from '@/components/ui/sub-nav';
import { standingInput, STRATEGY_TABS, strategyParams, type StrategyTab } from '@/lib/client/addresses/strategy-params';
import { useRead } from '@/lib/client/api/use-api';
import { MathsTab } from './maths-tab';
import { OverviewTab } from './overview-tab';
import { StagePicker } from './stage-picker';
import type { RecordProps } from './strategy-charts';
import { StrategyHeader } from './strategy-header';
import { TradesTab } from './trades-tab';

const TABS: Record<StrategyTab, { label: string; Content: ComponentType<RecordProps> }> = {
  overview: { label: 'Overview', Content: OverviewTab },
  breakdown: { label: 'Breakdown', Content: BreakdownTab },
  trades: { label: 'Trades', Content: TradesTab },
  maths: { label: 'The maths', Content: MathsTab },
};

export function StrategyPage({ id }: { id: number }): ReactElement {
  const [params, setParams] = useQueryStates(strategyParams);
  const { stage, from, to, tab } = params;
  const query = useRead('GET /api/v1/strategies/{id}', standingInput(id, params));
  const { Content } = TABS[tab];
  // The pickers outlast a refusal, so that the dates that caused it can be changed.
  return (
    <>
      {query.data && <StrategyHeader standing={query.data} params={params} />}
      <Tabs.Root
        value={tab}
        onValueChange={(chosen) => void setParams({ tab: chosen as StrategyTab }, { history: 'push' })}
        className="flex flex-col gap-4"
      >
        <div className="flex flex-wrap-reverse items-start justify-between gap-x-6 border-b border-line print:hidden">
          <Tabs.List aria-label="Strategy" className="flex gap-x-5">
            {STRATEGY_TABS.map((each) => (
              <Tabs.Trigger key={each} value={each} className={TAB_CLASS}>
                {TABS[each].label}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          <div className="flex max-w-full flex-wrap items-center gap-2 pb-1.5">
            <StagePicker
              stage={stage}
              trades={query.data?.tradesByStage}
              onChange={(stage) => void setParams({ stage })}
            />
            <PeriodPicker from={from} to={to} onChange={(period) => void setParams(period)} />
          </div>
        </div>
        <Tabs.Content
          value={tab}
          aria-busy={query.isPlaceholderData}
          className="flex flex-col gap-4 aria-busy:opacity-60"
        >
          <Loaded query={query}>
            {/* Keyed, so that one record's path or trades are never drawn under another's answer. */}
            {(standing) => (
              <Content key={`${standing.stage} ${from} ${to}`} standing={standing} period={{ from, to }} />
            )}
          </Loaded>
        </Tabs.Content>
      </Tabs.Root>
    </>
  );
}
