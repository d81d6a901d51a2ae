'use client';
import { useQueryStates } from 'nuqs';
import { useState, type ReactElement } from 'react';
import { duringPeriod } from '@/components/period/period-wording';
import { Card } from '@/components/ui/card';
import { DownloadMenu } from '@/components/ui/download-menu';
import { optionsOf } from '@/components/ui/labels';
import { Segmented } from '@/components/ui/segmented';
import { Loaded } from '@/components/ui/states';
import { urlOf } from '@/lib/client/api/api';
import { periodQuery, type Period } from '@/lib/client/addresses/period-params';
import { strategyParams } from '@/lib/client/addresses/strategy-params';
import { useRead } from '@/lib/client/api/use-api';
import { useCursors } from '@/lib/client/api/use-cursors';
import { useSession } from '@/lib/client/api/use-session';
import type { Standing } from '@/lib/contracts/standings';
import type { TradeView } from '@/lib/contracts/trades';
import { plural } from '@/lib/domain/wording/format';
import { can } from '@/lib/domain/permissions';
import { CorrectDialog } from './correct-dialog';
import { HistoryDialog } from './history-dialog';
import { MoveDialog } from './move-dialog';
import { NoTrades } from './no-trades';
import { TradePages } from './trade-pages';
import { TradeTable, type TradeAction } from './trade-table';
import { VoidDialog } from './void-dialog';

const PAGE_SIZE = 25;
const SHOWN = optionsOf({ current: 'Current', removed: 'Removed' });
const ORDERS = optionsOf({ newest: 'Newest', oldest: 'Oldest' });
const DIALOGS = { History: HistoryDialog, Correct: CorrectDialog, Move: MoveDialog, Void: VoidDialog };

export function TradesCard({ standing, period }: { standing: Standing; period: Period }): ReactElement {
  const { id, stage, currency } = standing;
  const { user, desk } = useSession();
  const [{ show, order }, setFilters] = useQueryStates(strategyParams);
  const cursors = useCursors(`${show} ${order}`);
  const query = useRead('GET /api/v1/strategies/{id}/trades', {
    params: { id },
    query: { stage, ...periodQuery(period), show, order, cursor: cursors.current, limit: PAGE_SIZE },
  });
  // Held here, not in the row, so that a dialog outlives a refresh that takes its trade off the page.
  const [opened, setOpened] = useState<{ action: TradeAction; trade: TradeView }>();
  const TradeDialog = opened && DIALOGS[opened.action];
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
      <Loaded query={query}>
        {({ trades, nextCursor }) => (
          <>
            <div inert={query.isPlaceholderData} className="inert:opacity-60">
              {trades.length > 0 ? (
                <TradeTable
                  trades={trades}
                  currency={currency}
                  writable={writable}
                  onAction={(action, trade) => setOpened({ action, trade })}
                />
              ) : (
                <NoTrades
                  paged={cursors.page > 1}
                  dated={Boolean(period.from ?? period.to)}
                  removed={removed}
                  writable={writable}
                />
              )}
            </div>
            <TradePages cursors={cursors} nextCursor={nextCursor} />
          </>
        )}
      </Loaded>
      {TradeDialog && <TradeDialog trade={opened.trade} onClose={() => setOpened(undefined)} />}
    </Card>
  );
}
