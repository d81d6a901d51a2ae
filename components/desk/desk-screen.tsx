'use client';
import Link from 'next/link';
import { useQueryStates } from 'nuqs';
import type { ReactElement } from 'react';
import { SuggestedSizes } from '@/components/sizing/suggested-sizes';
import { buttonClass } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { PageHeader } from '@/components/ui/page-header';
import { Empty, Reloading } from '@/components/ui/states';
import { deskParams, summaryQuery, type DeskParams } from '@/lib/client/addresses/desk-params';
import { useRead } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import type { Stage } from '@/lib/domain/ledger/trade';
import { can } from '@/lib/domain/permissions';
import { DaysCard } from './days-card';
import { DeskFilters } from './desk-filters';
import { describeLeaders, describeTotal } from './desk-wording';
import { TotalsCard } from './totals-card';
import { TradersCard } from './traders-card';

function NoTrades({ stage }: { stage: Stage }): ReactElement {
  const { user } = useSession();
  const importLink = (
    <Link href="/import" className={buttonClass({ tone: 'primary' })}>
      Import trades
    </Link>
  );
  return (
    <Card>
      <Empty title={`No ${stage} trades yet`} action={can(user, 'writeTrades') && importLink}>
        Once trades are logged or imported, this page adds them up by day and by trader.
      </Empty>
    </Card>
  );
}

export function DeskScreen(): ReactElement {
  const [params, setParams] = useQueryStates(deskParams);
  const change = (next: Partial<DeskParams>): void => void setParams(next);
  const summary = useRead('GET /api/v1/summary', { query: summaryQuery(params) });
  return (
    <>
      <PageHeader
        title="Desk"
        description="What did we make, who made it, and how much should each run?"
        actions={<DeskFilters params={params} onChange={change} />}
      />
      <Reloading query={summary} className="flex flex-col gap-4">
        {(desk) =>
          desk.traders.length === 0 ? (
            <NoTrades stage={params.stage} />
          ) : (
            <>
              <TotalsCard
                lead={`${describeTotal('The desk', desk, params)} ${describeLeaders(desk.traders)}`}
                results={desk}
                params={params}
              />
              <DaysCard total={desk} params={params} onChange={change} />
              <TradersCard summary={desk} params={params} />
              {params.stage === 'live' && <SuggestedSizes />}
            </>
          )
        }
      </Reloading>
    </>
  );
}
