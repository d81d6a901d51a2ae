import type { LeaderboardQuery, LeaderboardRow } from '../../contracts/leaderboard';
import { getLeaderboard } from '../leaderboard';
import { toCsv, type CsvColumn } from './csv';

function posteriorColumns(prior: 'sceptical' | 'flat'): CsvColumn<LeaderboardRow>[] {
  return [
    { name: `${prior}_shrunk_hit_rate`, figure: (row) => row[prior].mean },
    { name: `${prior}_low`, figure: (row) => row[prior].low },
    { name: `${prior}_high`, figure: (row) => row[prior].high },
    { name: `${prior}_p_edge`, figure: (row) => row[prior].pEdge },
  ];
}

const COLUMNS: CsvColumn<LeaderboardRow>[] = [
  { name: 'rank', figure: (row) => row.rank },
  { name: 'strategy', text: (row) => row.name },
  { name: 'owner', text: (row) => row.owner },
  { name: 'status', figure: (row) => row.status },
  { name: 'stage', figure: (row) => row.stage },
  { name: 'wins', figure: (row) => row.wins },
  { name: 'losses', figure: (row) => row.losses },
  { name: 'scratches', figure: (row) => row.scratches },
  { name: 'raw_hit_rate', figure: (row) => row.rawHitRate },
  { name: 'break_even', figure: (row) => row.breakEven },
  ...posteriorColumns('sceptical'),
  ...posteriorColumns('flat'),
  { name: 'net_pnl', figure: (row) => row.netPnl },
  { name: 'currency', figure: (row) => row.currency },
  { name: 'last_trade_at', figure: (row) => row.lastTradeAt },
];

export async function exportLeaderboard(
  query: Omit<LeaderboardQuery, 'limit' | 'offset'>,
): Promise<AsyncIterable<string>> {
  return toCsv(COLUMNS, [(await getLeaderboard({ ...query, limit: Infinity, offset: 0 })).strategies]);
}
