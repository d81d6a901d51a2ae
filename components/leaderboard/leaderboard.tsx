'use client';
import { Plus } from 'lucide-react';
import { useQueryStates } from 'nuqs';
import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { PageHeader } from '@/components/ui/page-header';
import { Loaded } from '@/components/ui/states';
import { leaderboardInput, leaderboardParams, type LeaderboardParams } from '@/lib/client/leaderboard-params';
import { useRead } from '@/lib/client/use-api';
import { useSession } from '@/lib/client/use-session';
import { can } from '@/lib/domain/permissions';
import type { Sort } from '@/lib/domain/ranking';
import { ExportMenu } from './export-menu';
import { Filters } from './filters';
import { NewStrategyDialog } from './new-strategy-dialog';
import { NoRows } from './no-rows';
import { Pages } from './pages';
import { RankingTable } from './ranking-table';
import { ReadingGuide } from './reading-guide';

const RANKED_BY: Record<Sort, string> = {
  pEdge: 'the chance that the true hit rate beats break-even',
  shrunk: 'the best estimate of the true hit rate',
  pProfitable: 'the chance that it makes money',
};

export function Leaderboard(): ReactElement {
  const { user } = useSession();
  const [params, setParams] = useQueryStates(leaderboardParams);
  const [creating, setCreating] = useState(false);
  const board = useRead('GET /api/v1/leaderboard', leaderboardInput(params));
  const change = (changed: Partial<LeaderboardParams>): void => void setParams({ page: 1, ...changed });
  const turnTo = (page: number): void => void setParams({ page }, { history: 'push', scroll: true });
  const mayCreate = can(user, 'createStrategy');

  return (
    <>
      <PageHeader
        title="Leaderboard"
        description={`Each strategy's ${params.stage} record, ranked by ${RANKED_BY[params.sort]}.`}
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
      <Filters params={params} owners={board.data?.owners ?? []} onChange={change} />
      <Loaded query={board}>
        {({ strategies, total }) =>
          strategies.length === 0 ? (
            <Card>
              <NoRows
                total={total}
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
            <>
              <div
                aria-busy={board.isPlaceholderData}
                className="aria-busy:opacity-60 aria-busy:transition-opacity aria-busy:delay-200"
              >
                <Card flush>
                  <RankingTable rows={strategies} prior={params.prior} sort={params.sort} />
                  <Pages page={Math.max(params.page, 1)} total={total} onChange={turnTo} />
                </Card>
              </div>
              <ReadingGuide />
            </>
          )
        }
      </Loaded>
      {creating && <NewStrategyDialog onClose={() => setCreating(false)} />}
    </>
  );
}
