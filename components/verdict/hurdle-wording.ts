import type { Standing } from '@/lib/contracts/standings';
import { RANKING_PRIORS, type RankingPrior } from '@/lib/domain/ledger/strategy';
import { formatList, formatRate, formatSetRate } from '@/lib/domain/wording/format';
import { leadingEvidence } from '@/lib/domain/wording/verdict-words';
import type { Hurdle } from '@/lib/stats/hurdle';

export const SOURCE_NOTES: Record<Hurdle['breakEvenFrom'], string> = {
  own: 'From its own payoffs, smoothed',
  even: 'Too few amounts, so taken as even',
  pinned: 'Pinned by a desk head',
};

/** Payoffs with no win, or no loss, give exactly 50%: the missing side is taken to be the size of the other. */
export function sourceOf({ breakEvenFrom, impliedBreakEven }: Standing): Hurdle['breakEvenFrom'] {
  return breakEvenFrom === 'own' && impliedBreakEven === null ? 'even' : breakEvenFrom;
}

/** A rate that someone chose is shown as they chose it. */
export function formatBreakEven({ breakEven, breakEvenFrom }: Pick<Hurdle, 'breakEven' | 'breakEvenFrom'>): string {
  return breakEvenFrom === 'own' ? formatRate(breakEven) : formatSetRate(breakEven);
}

const NO_LOSS =
  'No loss has an amount yet, so P(edge) cannot pass what ten straight wins give: nothing shows what a loss costs.';

function howItLost({ unpriced, netPnl }: Standing): string {
  if (unpriced > 0) return 'With its missing amounts taken as average it has lost money';
  return netPnl.startsWith('-') ? 'It has lost money' : 'Its wins and losses add up to a loss';
}

/** Why P(edge) is exactly 50% under some of the priors on show. Null where none is held there. */
export function heldNote(
  standing: Standing,
  shown: { name: RankingPrior; posterior: { pEdge: number } }[],
): string | null {
  const held = shown.filter(({ posterior }) => posterior.pEdge === 0.5).map(({ name }) => name);
  if (standing.cap !== 'lost-money' || standing.rawHitRate === null || held.length === 0) return null;
  const under = held.length < shown.length ? ` under the ${formatList(held)} prior${held.length > 1 ? 's' : ''}` : '';
  return `${howItLost(standing)}, so P(edge) is held at 50%${under}.`;
}

/** What a reader needs in order to square P(edge) with the figures beside it. Null where it speaks for itself. */
export function hurdleNote(standing: Standing): string | null {
  const { cap, breakEven, breakEvenFrom, basis, wins, unpriced, rawHitRate, impliedBreakEven, sceptical } = standing;
  if (rawHitRate === null) return null;
  if (cap === 'no-loss') return wins >= 10 ? NO_LOSS : null;
  if (cap === 'lost-money') {
    const shown = RANKING_PRIORS.flatMap((name) => (standing[name] ? { name, posterior: standing[name] } : []));
    return heldNote(standing, shown);
  }
  if (breakEvenFrom === 'own') return null;

  const measured = `P(edge) is measured against ${formatBreakEven(standing)}`;
  const side = basis === 'hit-rate' && leadingEvidence(standing)?.side;
  if (side && (side === 'for') !== rawHitRate > breakEven)
    return `${measured}, but the verdict uses the break-even of its own payoffs.`;
  if (unpriced > 0 || impliedBreakEven === null) return null;
  const lean = sceptical.pEdge - 0.5;
  const payoffsDisagree = Number(standing.netPnl) * lean < 0 && (rawHitRate - impliedBreakEven) * lean < 0;
  return payoffsDisagree
    ? `${measured}, but its average win and loss break even at ${formatRate(impliedBreakEven)} before smoothing.`
    : null;
}
