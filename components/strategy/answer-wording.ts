import type { Standing } from '@/lib/contracts/standings';
import { triesBehind } from '@/lib/domain/ledger/family';
import { formatAmount, formatCount, formatProbability, plural, roundTotal } from '@/lib/domain/wording/format';
import type { Basis, Verdict } from '@/lib/domain/wording/verdict-words';
import { afterTries } from '@/lib/stats/best-of-many';

function tradesBehind({ wins, losses, scratches, trades, unpriced }: Standing): string {
  if (unpriced > 0) return `the ${plural(trades - unpriced, 'trade')} with an amount`;
  const positions = wins + losses + scratches;
  return plural(trades, 'trade') + (positions > 0 && positions < trades ? ` in ${plural(positions, 'position')}` : '');
}

function resultOf(standing: Standing): string {
  const { basis, netPnl, currency, wins, losses } = standing;
  if (basis === 'hit-rate') return `It has won ${formatCount(wins)} of ${formatCount(wins + losses)}`;
  const over = tradesBehind(standing);
  if (netPnl === '0') return `It has broken even over ${over}`;
  const size = formatAmount(roundTotal(netPnl.replace('-', '')));
  return `It has ${netPnl.startsWith('-') ? 'lost' : 'made'} ${size} ${currency} over ${over}`;
}

const BEYOND_LUCK = 'more than luck explains';

function readingOf(verdict: Verdict, basis: Basis): string {
  return {
    edge: `which is ${BEYOND_LUCK}`,
    'needs-limit': `which is ${BEYOND_LUCK}, but it has no declared worst day`,
    'needs-amounts': `which is ${BEYOND_LUCK}, but the missing amounts may hide losses`,
    losing: `which is ${basis === 'profit' ? 'more' : 'fewer'} than bad luck explains`,
    unproven: 'but luck has not been ruled out',
    'too-early': 'but it is too early to tell skill from luck',
  }[verdict];
}

/** Is this one real? */
export function answerSentence(standing: Standing): string {
  const { stage, trades, wins, losses, verdict, basis } = standing;
  if (trades === 0 && standing.tradesByStage[stage] > 0) return `No ${stage} trades in this date range.`;
  if (trades === 0) return `No ${stage} trades yet, so there is no evidence either way.`;
  if (wins + losses === 0 && standing.observations === 0)
    return 'No wins or losses yet, so there is no evidence either way.';
  return `${resultOf(standing)}, ${readingOf(verdict, basis)}.`;
}

/** A variant's own P(edge) makes no allowance for the others. */
export function pEdgeNote(standing: Standing): string {
  const tried = triesBehind(standing);
  if (tried === 1) return `${formatProbability(standing.flat.pEdge)} with the flat prior`;
  return `On its own. ${formatProbability(afterTries(standing.sceptical.pEdge, tried))} as one of ${formatCount(tried)} tried`;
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
