'use client';
import { useQueryStates } from 'nuqs';
import type { ReactElement } from 'react';
import { StageField } from '@/components/fields/stage-field';
import { PeriodPicker } from '@/components/period/period-picker';
import { Card } from '@/components/ui/card';
import { optionsOf, PRIOR_LABELS } from '@/components/ui/labels';
import { PageHeader } from '@/components/ui/page-header';
import { Segmented } from '@/components/ui/segmented';
import { Reloading } from '@/components/ui/states';
import { chosenIds, compareParams, recordsQuery, type CompareParams } from '@/lib/client/compare-params';
import { useRead } from '@/lib/client/use-api';
import { Chooser } from './chooser';
import { ComparisonCards } from './comparison-cards';
import { DeskPriorCard } from './desk-prior-card';
import { ShrinkageCard } from './shrinkage-card';

export function CompareScreen(): ReactElement {
  const [params, setParams] = useQueryStates(compareParams);
  const change = (changed: Partial<CompareParams>): void => void setParams(changed);
  const ids = chosenIds(params);
  return (
    <>
      <PageHeader
        title="Compare"
        description="Which has the higher true hit rate, and how sure the records let you be."
      />
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <PeriodPicker from={params.from} to={params.to} onChange={change} />
        <StageField value={params.stage} onChange={(stage) => change({ stage })} />
        <Segmented
          label="Prior"
          value={params.prior}
          options={optionsOf(PRIOR_LABELS)}
          onChange={(prior) => change({ prior })}
        />
      </div>
      <Chooser ids={ids} onChange={(ids) => change({ ids })} />
      {ids.length > 1 ? (
        <Answer params={params} />
      ) : (
        <Card>
          <p className="text-muted">
            {ids.length === 0 ? 'Add two to five strategies' : 'Add one more strategy'} to compare them.
          </p>
        </Card>
      )}
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[minmax(0,1fr)_26rem]">
        <ShrinkageCard params={params} />
        <DeskPriorCard params={params} />
      </div>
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
