import type { Standing } from '@/lib/contracts/standings';
import { formatCount, formatProbability, formatRate, formatSetRate, plural } from '@/lib/domain/format';

/** By sound: an eight, an eighty, an eleven, an eighteen. */
function withArticle(percentage: string): string {
  return `${/^(8|11\.|18\.)/.test(percentage) ? 'an' : 'a'} ${percentage}`;
}

export function answerSentence(standing: Standing): string {
  const { stage, trades, wins, losses, breakEven, sceptical, flat } = standing;
  if (trades === 0 && standing.tradesByStage[stage] > 0) return `No ${stage} trades in this date range.`;
  if (trades === 0) return `No ${stage} trades yet, so there is no evidence either way.`;
  if (wins + losses === 0) return 'No wins or losses yet, so there is no evidence either way.';
  return [
    `${plural(wins, 'win')} in ${formatCount(wins + losses)}.`,
    `Shrunk hit rate ${formatRate(sceptical.mean)}.`,
    `There is ${withArticle(formatProbability(sceptical.pEdge))} chance that the true rate is above ${formatSetRate(breakEven)}`,
    `(${formatProbability(flat.pEdge)} with no scepticism).`,
  ].join(' ');
}

/** Why the counts in the answer may differ from the trades in the ledger. */
export function countingNotes({ trades, wins, losses, scratches, unpriced }: Standing): string[] {
  const positions = wins + losses + scratches;
  return [
    positions < trades &&
      `The ${plural(trades, 'trade')} make ${plural(positions, 'position')}, and a position counts once.`,
    scratches > 0 && `${plural(scratches, 'scratch counts', 'scratches count')} as neither win nor loss.`,
    unpriced > 0 && `Net P&L leaves out ${plural(unpriced, 'trade')} with no amount.`,
  ].filter((note) => note !== false);
}
