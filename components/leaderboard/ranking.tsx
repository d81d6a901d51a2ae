'use client';
import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import type { LeaderboardParams } from '@/lib/client/leaderboard-params';
import type { Leaderboard } from '@/lib/contracts/leaderboard';
import { DeskPriorNote } from './desk-prior-note';
import { Pages } from './pages';
import { RankingTable } from './ranking-table';
import { ReadingGuide } from './reading-guide';
import type { Ticks } from './use-ticks';

interface RankingProps {
  board: Leaderboard;
  params: LeaderboardParams;
  /** The board is the last one, and the next is on its way. */
  busy: boolean;
  ticks: Ticks;
  onPage: (page: number) => void;
}

export function Ranking({ board, params, busy, ticks, onPage }: RankingProps): ReactElement {
  const { sort, from, to } = params;
  // The last board may have no figures under the desk prior.
  const prior = params.prior === 'desk' && !board.deskPrior ? 'sceptical' : params.prior;
  return (
    <>
      {board.deskPrior && <DeskPriorNote prior={board.deskPrior} />}
      <div aria-busy={busy} className="aria-busy:opacity-60 aria-busy:transition-opacity aria-busy:delay-200">
        <Card flush>
          <RankingTable rows={board.strategies} prior={prior} sort={sort} from={from} to={to} ticks={ticks} />
          <Pages page={Math.max(params.page, 1)} total={board.total} onChange={onPage} />
        </Card>
      </div>
      <ReadingGuide />
    </>
  );
}
