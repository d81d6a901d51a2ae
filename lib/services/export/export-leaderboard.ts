import type { LeaderboardQuery, LeaderboardRow } from '../../contracts/leaderboard';
import type { RankingPrior } from '../../domain/ledger/strategy';
import { getLeaderboard } from '../standings/leaderboard';
import { toCsv, type CsvColumn } from './csv';

function posteriorColumns(prior: RankingPrior): CsvColumn<LeaderboardRow>[] {
  return [
    { name: `${prior}_shrunk_hit_rate`, figure: (row) => row[prior]?.mean },
    { name: `${prior}_low`, figure: (row) => row[prior]?.low },
    { name: `${prior}_high`, figure: (row) => row[prior]?.high },
    { name: `${prior}_p_edge`, figure: (row) => row[prior]?.pEdge },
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
  ...posteriorColumns('desk'),
  { name: 'verdict', figure: (row) => row.verdict },
  { name: 'evidence_for', figure: (row) => row.evidenceFor },
  { name: 'evidence_against', figure: (row) => row.evidenceAgainst },
  { name: 'p_real', figure: (row) => row.pReal },
  { name: 'p_profitable', figure: (row) => row.pProfitable },
  { name: 'flags', figure: (row) => row.flags.join(' ') },
  { name: 'expectancy', figure: (row) => row.expectancy },
  { name: 'average_win', figure: (row) => row.averageWin },
  { name: 'average_loss', figure: (row) => row.averageLoss },
  { name: 'profit_factor', figure: (row) => row.profitFactor },
  { name: 'implied_break_even', figure: (row) => row.impliedBreakEven },
  { name: 'max_drawdown', figure: (row) => row.maxDrawdown },
  { name: 'net_pnl', figure: (row) => row.netPnl },
  { name: 'currency', figure: (row) => row.currency },
  { name: 'last_trade_at', figure: (row) => row.lastTradeAt },
  { name: 'break_even_from', figure: (row) => row.breakEvenFrom },
  { name: 'basis', figure: (row) => row.basis },
  { name: 'family', text: (row) => row.family?.name ?? null },
  { name: 'tried', figure: (row) => row.family?.tried },
  { name: 'best_variant', text: (row) => row.fold?.best ?? null },
];

export async function exportLeaderboard(
  query: Omit<LeaderboardQuery, 'limit' | 'offset'>,
): Promise<AsyncIterable<string>> {
  return toCsv(COLUMNS, [(await getLeaderboard({ ...query, limit: Infinity, offset: 0 })).strategies]);
}
