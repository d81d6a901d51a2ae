'use client';
import Link from 'next/link';
import { useQueryStates } from 'nuqs';
import type { ReactElement } from 'react';
import { SuggestedSizes } from '@/components/sizing/suggested-sizes';
import { Badge } from '@/components/ui/badge';
import { PageHeader } from '@/components/ui/page-header';
import { Reloading } from '@/components/ui/states';
import { deskAddress, deskParams, summaryQuery, type DeskParams } from '@/lib/client/addresses/desk-params';
import { useRead } from '@/lib/client/api/use-api';
import { NO_OWNER } from '@/lib/domain/totals/owners';
import { DaysCard } from './days-card';
import { DeskFilters } from './desk-filters';
import { describeTotal } from './desk-wording';
import { StrategiesCard } from './strategies-card';
import { TotalsCard } from './totals-card';

export function TraderScreen({ id }: { id: string }): ReactElement {
  const [params, setParams] = useQueryStates(deskParams);
  const change = (next: Partial<DeskParams>): void => void setParams(next);
  const query = useRead('GET /api/v1/traders/{id}', { params: { id }, query: summaryQuery(params) });
  const { stage, from, to } = params;
  return (
    <>
      <PageHeader
        title={
          <>
            {query.data?.name ?? 'Trader'} {query.data?.disabled && <Badge>Disabled</Badge>}
          </>
        }
        description={
          <>
            {id === NO_OWNER ? 'The unowned part' : 'Their part'} of what{' '}
            <Link href={deskAddress({ stage, from, to })} className="link">
              the desk
            </Link>{' '}
            made.
          </>
        }
        actions={<DeskFilters params={params} ownerId={id} onChange={change} />}
      />
      <Reloading query={query} className="flex flex-col gap-4">
        {(trader) => (
          <>
            <TotalsCard
              lead={describeTotal(id === NO_OWNER ? 'Strategies with no owner' : trader.name, trader, params)}
              results={trader}
              params={params}
            />
            {trader.trades > 0 && <DaysCard total={trader} params={params} ownerId={id} onChange={change} />}
            <StrategiesCard strategies={trader.strategies} stage={stage} />
            {stage === 'live' && id !== NO_OWNER && <SuggestedSizes ownerId={id} />}
          </>
        )}
      </Reloading>
    </>
  );
}
