'use client';
import { useQueryStates } from 'nuqs';
import { type ReactElement } from 'react';
import { duringPeriod } from '@/components/period/period-wording';
import { Card } from '@/components/ui/card';
import { DownloadMenu } from '@/components/ui/download-menu';
import { optionsOf } from '@/components/ui/labels';
import { Segmented } from '@/components/ui/segmented';
import { urlOf } from '@/lib/client/api/api';
import { periodQuery, type Period } from '@/lib/client/addresses/period-params';
import { strategyParams } from '@/lib/client/addresses/strategy-params';
import { useRead } from '@/lib/client/api/use-api';
import { useCursors } from '@/lib/client/api/use-cursors';
import { useSession } from '@/lib/client/api/use-session';
import type { Standing } from '@/lib/contracts/standings';
import { plural } from '@/lib/domain/wording/format';
import { can } from '@/lib/domain/permissions';
import { NoTrades } from './no-trades';
import { TradeList } from './trade-list';

const PAGE_SIZE = 25;
const SHOWN = optionsOf({ current: 'Current', removed: 'Removed' });
const ORDERS = optionsOf({ newest: 'Newest', oldest: 'Oldest' });

export function TradesCard({ standing, period }: { standing: Standing; period: Period }): ReactElement {
  const { id, stage, currency } = standing;
  const { user, desk } = useSession();
  const [{ show, order }, setFilters] = useQueryStates(strategyParams);
  const cursors = useCursors(`${show} ${order}`);
  const query = useRead('GET /api/v1/strategies/{id}/trades', {
    params: { id },
    query: { stage, ...periodQuery(period), show, order, cursor: cursors.current, limit: PAGE_SIZE },
  });
  const removed = show === 'removed';
  const writable = !removed && can(user, 'writeTrades', standing);
  return (
    <Card
      flush
      title="Trades"
      description={`${removed ? 'Voided or moved away, and counted in no figure here' : plural(standing.trades, `${stage} trade`)}${duringPeriod(period)}. Times are in ${desk.timeZone}.`}
      actions={
        <>
          <Segmented
            hideLabel
            label="Show"
            value={show}
            options={SHOWN}
            onChange={(next) => void setFilters({ show: next })}
          />
          <Segmented
            hideLabel
            label="Order"
            value={order}
            options={ORDERS}
            onChange={(next) => void setFilters({ order: next })}
          />
          <DownloadMenu
            items={[
              {
                label: 'This strategy’s trades, all stages and dates',
                download: urlOf('GET /api/v1/exports/trades.csv', { query: { strategy: standing.name, bom: true } }),
              },
            ]}
          />
        </>
      }
    >
      <TradeList
        key={`${id} ${stage} ${show}`}
        query={query}
        cursors={cursors}
        currency={currency}
        isWritable={() => writable}
        empty={
          <NoTrades
            paged={cursors.page > 1}
            dated={Boolean(period.from ?? period.to)}
            removed={removed}
            writable={writable}
          />
        }
      />
    </Card>
  );
}
