'use client';
import { useQueryStates } from 'nuqs';
import type { ReactElement } from 'react';
import { PriorSwitches } from '@/components/fields/prior-switches';
import { StageField } from '@/components/fields/stage-field';
import { PeriodPicker } from '@/components/period/period-picker';
import { Card } from '@/components/ui/card';
import { PageHeader } from '@/components/ui/page-header';
import { Reloading } from '@/components/ui/states';
import { NoDeskPrior } from '@/components/verdict/no-desk-prior';
import { chosenIds, compareParams, recordsQuery, type CompareParams } from '@/lib/client/addresses/compare-params';
import { useRead } from '@/lib/client/api/use-api';
import { Chooser } from './chooser';
import { ComparisonCards } from './comparison-cards';
import { DeskPriorCard } from './desk-prior-card';
import { ShrinkageCard } from './shrinkage-card';

export function CompareScreen(): ReactElement {
  const [params, setParams] = useQueryStates(compareParams);
  const change = (changed: Partial<CompareParams>): void => void setParams(changed);
  const ids = chosenIds(params);
  // The desk prior is fitted to live records, whatever stage and prior are being compared.
  const live = useRead('GET /api/v1/shrinkage', {
    query: recordsQuery({ ...params, stage: 'live', prior: 'sceptical' }),
  });
  const lacksDeskPrior = params.prior === 'desk' && live.data?.deskPrior === null;
  return (
    <>
      <PageHeader title="Compare" description="Which has the better edge, and how sure the records let you be." />
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <PeriodPicker from={params.from} to={params.to} onChange={change} />
        <StageField value={params.stage} onChange={(stage) => change({ stage })} />
        <PriorSwitches params={params} hasDeskPrior={Boolean(live.data?.deskPrior)} onChange={change} />
      </div>
      <Chooser ids={ids} onChange={(ids) => change({ ids })} />
      {lacksDeskPrior ? (
        <NoDeskPrior onLeave={() => change({ prior: 'sceptical' })} />
      ) : ids.length > 1 ? (
        <Answer params={params} />
      ) : (
        <Card>
          <p className="text-muted">
            {ids.length === 0 ? 'Add two to five strategies' : 'Add one more strategy'} to compare them.
          </p>
        </Card>
      )}
      {!lacksDeskPrior && (
        <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[minmax(0,1fr)_26rem]">
          <ShrinkageCard params={params} />
          <DeskPriorCard query={live} />
        </div>
      )}
    </>
  );
}

function Answer({ params }: { params: CompareParams }): ReactElement {
  const query = useRead('GET /api/v1/compare', { query: { ids: chosenIds(params).join(), ...recordsQuery(params) } });
  return (
    <Reloading query={query} className="flex flex-col gap-4">
      {(comparison) => <ComparisonCards comparison={comparison} params={params} />}
    </Reloading>
  );
}
