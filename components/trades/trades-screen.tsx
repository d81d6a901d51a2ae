'use client';
import Link from 'next/link';
import { useQueryStates } from 'nuqs';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { DownloadMenu } from '@/components/ui/download-menu';
import { PageHeader } from '@/components/ui/page-header';
import { Empty, isAboutRequest } from '@/components/ui/states';
import { tradeFilters, tradesParams } from '@/lib/client/addresses/trades-params';
import { urlOf } from '@/lib/client/api/api';
import { useRead } from '@/lib/client/api/use-api';
import { useCursors } from '@/lib/client/api/use-cursors';
import { useSession } from '@/lib/client/api/use-session';
import { can } from '@/lib/domain/permissions';
import { MatchingTotals } from './matching-totals';
import { TradeFilters } from './trade-filters';
import { TradeList } from './trade-list';

export function TradesScreen(): ReactElement {
  const { user } = useSession();
  const [params, setParams] = useQueryStates(tradesParams);
  const filters = tradeFilters(params);
  const isFiltered = Object.keys(filters).length > 0;
  const cursors = useCursors(JSON.stringify(filters));
  const query = useRead('GET /api/v1/trades', { query: { ...filters, cursor: cursors.current } });
  const strategies = useRead('GET /api/v1/strategies', { query: { archived: 'include' } }).data?.strategies ?? [];
  const writable = new Set(strategies.filter((strategy) => can(user, 'writeTrades', strategy)).map(({ id }) => id));
  const download = urlOf('GET /api/v1/exports/matching-trades.csv', { query: { ...filters, bom: true } });
  return (
    <>
      <PageHeader
        title="Trades"
        actions={
          <>
            {isFiltered && (
              <Button tone="quiet" onClick={() => void setParams(null)}>
                Clear filters
              </Button>
            )}
            <DownloadMenu items={[{ label: isFiltered ? 'All the trades that match' : 'Every trade', download }]} />
          </>
        }
      />
      <TradeFilters params={params} strategies={strategies} onChange={(change) => void setParams(change)} />
      <Card flush>
        {!isAboutRequest(query.error) && <MatchingTotals filters={filters} />}
        <TradeList
          query={query}
          cursors={cursors}
          isWritable={({ strategyId }) => user.role === 'head' || writable.has(strategyId)}
          empty={<NothingFound paged={cursors.page > 1} filtered={isFiltered} />}
        />
      </Card>
    </>
  );
}

function NothingFound({ paged, filtered }: Record<'paged' | 'filtered', boolean>): ReactElement {
  if (paged) return <Empty title="No more trades">The rest are on earlier pages.</Empty>;
  if (!filtered)
    return (
      <Empty title="No trades yet">
        They appear here as they are logged or{' '}
        <Link href="/import" className="link">
          imported
        </Link>
        .
      </Empty>
    );
  return (
    <Empty title="No trade matches">
      Try less text, or clear the filters. A voided trade is under Removed, in its strategy’s Trades tab.
    </Empty>
  );
}
