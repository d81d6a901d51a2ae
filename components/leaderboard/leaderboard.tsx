'use client';
import { Plus } from 'lucide-react';
import { useQueryStates } from 'nuqs';
import { useState, type ReactElement } from 'react';
import { LeftBehind } from '@/components/housekeeping/left-behind';
import { duringPeriod } from '@/components/period/period-wording';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { PageHeader } from '@/components/ui/page-header';
import { Loaded } from '@/components/ui/states';
import { NoDeskPrior } from '@/components/verdict/no-desk-prior';
import { leaderboardInput, leaderboardParams, type LeaderboardParams } from './leaderboard-params';
import { useRead } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import { can } from '@/lib/domain/permissions';
import { rankingOf, type Ranking as RankedBy } from '@/lib/domain/judging/ranking';
import { MIN_OBSERVATIONS } from '@/lib/domain/wording/verdict-words';
import { ExportMenu } from './export-menu';
import { Filters } from './filters';
import { NewStrategyDialog } from './new-strategy-dialog';
import { NoRows } from './no-rows';
import { Ranking } from './ranking';
import { TickedBar } from './ticked-bar';
import { useTicks } from './use-ticks';

const RANKED_BY: Record<RankedBy, string> = {
  pEdge: 'the chance that the true hit rate beats break-even',
  shrunk: 'the best estimate of the true hit rate',
  raw: 'the raw hit rate, with no allowance for luck',
  pProfitable: `the chance that it makes money. With fewer than ${MIN_OBSERVATIONS} days of P&L, it has no such figure and no rank`,
  netPnl: 'net P&L, within each currency',
};

export function Leaderboard(): ReactElement {
  const { user } = useSession();
  const [params, setParams] = useQueryStates(leaderboardParams);
  const [creating, setCreating] = useState(false);
  const board = useRead('GET /api/v1/leaderboard', leaderboardInput(params));
  const shown = board.data?.strategies ?? [];
  const ticks = useTicks(shown);
  const change = (changed: Partial<LeaderboardParams>): void => void setParams({ page: 1, ...changed });
  const turnTo = (page: number): void => void setParams({ page }, { history: 'push', scroll: true });
  const mayCreate = can(user, 'createStrategy');

  return (
    <>
      <PageHeader
        title="Leaderboard"
        description={`Each strategy’s ${params.stage} record${duringPeriod(params)}, ranked by ${RANKED_BY[rankingOf(params.sort)]}.`}
        actions={
          <>
            <ExportMenu params={params} />
            {mayCreate && (
              <Button onClick={() => setCreating(true)}>
                <Plus />
                New strategy
              </Button>
            )}
          </>
        }
      />
      <LeftBehind owners={board.data?.owners ?? []} />
      <Filters params={params} board={board.data} onChange={change} />
      {board.error?.field === 'prior' ? (
        <NoDeskPrior onLeave={() => change({ prior: 'sceptical' })} />
      ) : (
        <Loaded query={board}>
          {(data) =>
            data.strategies.length === 0 ? (
              <Card>
                <NoRows
                  board={data}
                  params={params}
                  onChange={change}
                  create={
                    mayCreate && (
                      <Button tone="primary" onClick={() => setCreating(true)}>
                        Create the first strategy
                      </Button>
                    )
                  }
                />
              </Card>
            ) : (
              <Ranking
                board={data}
                params={params}
                busy={board.isPlaceholderData}
                ticks={ticks}
                onChange={change}
                onPage={turnTo}
              />
            )
          }
        </Loaded>
      )}
      <TickedBar ticks={ticks} shown={shown} params={params} />
      {creating && <NewStrategyDialog onClose={() => setCreating(false)} />}
    </>
  );
}
