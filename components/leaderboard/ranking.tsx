'use client';
import { useState, type ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { Notice } from '@/components/ui/notice';
import type { LeaderboardParams } from './leaderboard-params';
import type { Leaderboard } from '@/lib/contracts/leaderboard';
import { Archived } from './archived';
import { DeskPriorNote } from './desk-prior-note';
import { Folded } from './folded';
import { Pages } from './pages';
import { RankingTable } from './ranking-table';
import { ReadingGuide } from './reading-guide';
import { Untraded } from './untraded';
import type { Ticks } from './use-ticks';

interface RankingProps {
  board: Leaderboard;
  params: LeaderboardParams;
  /** The board is the last one, and the next is on its way. */
  busy: boolean;
  ticks: Ticks;
  onChange: (change: Partial<LeaderboardParams>) => void;
  onPage: (page: number) => void;
}

export function Ranking({ board, params, busy, ticks, onChange, onPage }: RankingProps): ReactElement {
  const { sort, reverse, from, to } = params;
  // The dates that the rows are of, which lag behind the address while the next board loads.
  const [period, setPeriod] = useState({ from, to });
  if (!busy && (period.from !== from || period.to !== to)) setPeriod({ from, to });
  // The last board may have no figures under the desk prior.
  const prior = params.prior === 'desk' && !board.deskPrior ? 'sceptical' : params.prior;
  return (
    <>
      {params.breakEven === 'even' && (
        <Notice tone="caution">
          Break-even is taken as 50% unless it is pinned, whatever the sizes of wins and losses. A strategy can rank
          high here and lose money. Verdicts are not affected.
        </Notice>
      )}
      {board.deskPrior && <DeskPriorNote prior={board.deskPrior} />}
      <div aria-busy={busy} className="aria-busy:opacity-60 aria-busy:transition-opacity aria-busy:delay-200">
        <Card flush>
          <RankingTable
            rows={board.strategies}
            prior={prior}
            sort={sort}
            reverse={reverse}
            from={period.from}
            to={period.to}
            ticks={ticks}
            onSort={onChange}
          />
          <Folded rows={board.strategies} params={params} onChange={onChange} />
          <Untraded count={board.untraded} params={params} onChange={onChange} />
          <Archived count={board.archived} params={params} onChange={onChange} />
          <Pages page={Math.max(params.page, 1)} total={board.total} onChange={onPage} />
        </Card>
      </div>
      <ReadingGuide />
    </>
  );
}
