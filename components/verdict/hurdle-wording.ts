import type { Standing } from '@/lib/contracts/standings';
import { formatRate, formatSetRate } from '@/lib/domain/format';
import { hasAmounts } from '@/lib/domain/payoffs';
import type { Hurdle } from '@/lib/stats/hurdle';

export const SOURCE_NOTES: Record<Hurdle['breakEvenFrom'], string> = {
  own: 'From its own payoffs',
  even: 'Taken as even',
  pinned: 'Pinned by a desk head',
};

/** A rate that someone chose is shown as they chose it. */
export function formatBreakEven({ breakEven, breakEvenFrom }: Pick<Hurdle, 'breakEven' | 'breakEvenFrom'>): string {
  return breakEvenFrom === 'own' ? formatRate(breakEven) : formatSetRate(breakEven);
}

const NO_LOSS =
  'No loss has an amount yet, so wins after the tenth do not raise P(edge): nothing shows what a loss costs.';

/** What a reader needs in order to square P(edge) with the figures beside it. Null where it speaks for itself. */
export function hurdleNote(standing: Standing): string | null {
  const { cap, breakEvenFrom, wins, unpriced, impliedBreakEven } = standing;
  const pEdges = [standing.sceptical.pEdge, standing.flat.pEdge];
  if (standing.rawHitRate === null) return null;
  if (cap === 'no-loss') return wins >= 10 ? NO_LOSS : null;
  if (cap === 'lost-money') {
    const reason = unpriced > 0 ? 'With its missing amounts taken as average it has lost money' : 'It has lost money';
    return pEdges.includes(0.5) ? `${reason}, so P(edge) stops at 50%.` : null;
  }
  const net = Number(standing.netPnl);
  const disagrees = hasAmounts(standing) && unpriced === 0 && net * (standing.sceptical.pEdge - 0.5) < 0;
  if (breakEvenFrom === 'own' || !disagrees || impliedBreakEven === null) return null;
  return `P(edge) is measured against ${formatBreakEven(standing)}, but its average win and loss break even at ${formatRate(impliedBreakEven)}.`;
}
