import { validate } from '../../contracts/error';
import { leaderboardQuerySchema, type LeaderboardRow } from '../../contracts/leaderboard';
import { formatCount, formatInterval, formatPnl, formatProbability, formatRate } from '../../domain/wording/format';
import type { RankingPrior } from '../../domain/ledger/strategy';
import { labelOf } from '../../domain/wording/verdict-words';
import { getLeaderboard } from '../../services/standings/leaderboard';
import { print, printJson, printTable } from '../output';
import { withDesk } from '../with-desk';

function nameOf({ name, family, fold }: LeaderboardRow): string {
  return family && fold ? `${name} (family, best of ${formatCount(family.tried)})` : name;
}

function cellsOf(row: LeaderboardRow, prior: RankingPrior): string[] {
  const shown = row[prior] ?? row.sceptical;
  const figures =
    row.rawHitRate === null
      ? ['-', '-', '-', '-', '-', '-']
      : [
          formatRate(row.rawHitRate),
          formatRate(shown.mean),
          formatInterval(shown),
          formatRate(row.breakEven),
          formatProbability(row.sceptical.pEdge),
          formatProbability(row.flat.pEdge),
        ];
  const profitable = row.pProfitable === null ? '-' : formatProbability(row.pProfitable);
  const pnl = row.trades > row.unpriced ? `${formatPnl(row.netPnl)} ${row.currency}` : '-';
  return [
    String(row.rank ?? '-'),
    nameOf(row),
    `${row.wins}-${row.losses}-${row.scratches}`,
    ...figures,
    profitable,
    pnl,
    labelOf(row),
  ];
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
    'Break-even',
    'P(edge) sceptical',
    'flat',
    'P(profitable)',
    'Net P&L',
    'Verdict',
  ];
  printTable([headings, ...board.strategies.map((row) => cellsOf(row, query.prior))], [1, headings.length - 1]);
}
