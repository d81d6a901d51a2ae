'use client';
import { useState, type ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { Pager } from '@/components/ui/pager';
import { Empty, Reloading } from '@/components/ui/states';
import { recordsQuery, type CompareParams } from '@/lib/client/addresses/compare-params';
import { useRead } from '@/lib/client/api/use-api';
import type { Shrinkage } from '@/lib/contracts/comparisons';
import { formatCount } from '@/lib/domain/wording/format';
import { describeLuck } from './compare-wording';
import { ShrinkageChart } from './shrinkage-chart';

const PAGE_SIZE = 40;

export function ShrinkageCard({ params }: { params: CompareParams }): ReactElement {
  const query = useRead('GET /api/v1/shrinkage', { query: recordsQuery(params) });
  return (
    <Card
      flush
      title="How much of the desk is luck?"
      description="Each raw hit rate is joined to its shrunk one, the best estimate of the true rate. The shorter the record, the further it is pulled back."
    >
      <Reloading query={query}>
        {(shrinkage) =>
          shrinkage.strategies.length > 0 ? (
            <Pages shrinkage={shrinkage} params={params} />
          ) : (
            <Empty title={`No ${params.stage} wins or losses in this period`}>Choose another stage or period.</Empty>
          )
        }
      </Reloading>
    </Card>
  );
}

function Pages({ shrinkage, params }: { shrinkage: Shrinkage; params: CompareParams }): ReactElement {
  const { strategies } = shrinkage;
  const [wanted, setWanted] = useState(0);
  const from = wanted < strategies.length ? wanted : 0;
  const to = Math.min(from + PAGE_SIZE, strategies.length);
  return (
    <>
      <p className="px-4 pb-3 text-base font-medium">{describeLuck(shrinkage)}</p>
      <ShrinkageChart rows={strategies.slice(from, to)} record={params} />
      {strategies.length > PAGE_SIZE && (
        <Pager
          label="Pages of strategies"
          onPrevious={from > 0 ? () => setWanted(from - PAGE_SIZE) : undefined}
          onNext={to < strategies.length ? () => setWanted(to) : undefined}
        >
          {formatCount(from + 1)} to {formatCount(to)} of {formatCount(strategies.length)}, by P(edge)
        </Pager>
      )}
    </>
  );
}
