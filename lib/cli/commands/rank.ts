import { validate } from '../../contracts/error';
import { leaderboardQuerySchema, type LeaderboardRow } from '../../contracts/leaderboard';
import { formatInterval, formatPnl, formatProbability, formatRate } from '../../domain/format';
import type { PriorName } from '../../domain/strategy';
import { getLeaderboard } from '../../services/leaderboard';
import { print, printJson, printTable } from '../output';
import { withDesk } from '../with-desk';

function cellsOf(row: LeaderboardRow, prior: PriorName): string[] {
  const figures =
    row.rawHitRate === null
      ? ['-', '-', '-', '-', '-']
      : [
          formatRate(row.rawHitRate),
          formatRate(row[prior].mean),
          formatInterval(row[prior]),
          formatProbability(row.sceptical.pEdge),
          formatProbability(row.flat.pEdge),
        ];
  const pnl = row.trades > row.unpriced ? `${formatPnl(row.netPnl)} ${row.currency}` : '-';
  return [String(row.rank ?? '-'), row.name, `${row.wins}-${row.losses}-${row.scratches}`, ...figures, pnl];
}

export async function rank({ json, ...options }: { json?: boolean }): Promise<void> {
  const query = { ...validate(leaderboardQuerySchema, options), limit: Infinity };
  const board = await withDesk(() => getLeaderboard(query));
  if (json) return printJson(board);
  if (board.total === 0) return print('This desk has no strategies yet.');
  const headings = [
    '#',
    'Strategy',
    'W-L-S',
    'Raw',
    `Shrunk (${query.prior})`,
    '95% interval',
    'P(edge) sceptical',
    'flat',
    'Net P&L',
  ];
  printTable([headings, ...board.strategies.map((row) => cellsOf(row, query.prior))], [1]);
}
