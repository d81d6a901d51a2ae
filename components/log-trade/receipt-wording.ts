import type { Receipt } from '@/lib/contracts/trades';
import { formatProbability, formatRate } from '@/lib/domain/format';
import { PRIORS } from '@/lib/domain/strategy';

/** Explains a win that lowered P(edge) or left it at its limit, or a loss that raised it. Null for any other trade. */
export function explainSurprise({
  outcome,
  before,
  after,
}: Pick<Receipt, 'outcome' | 'before' | 'after'>): string | null {
  const direction = { win: 1, loss: -1, scratch: 0 }[outcome];
  const wentTheOtherWay = PRIORS.some((prior) => {
    const [was, now] = [before[prior].pEdge, after[prior].pEdge];
    return formatProbability(was) !== formatProbability(now) && direction * (now - was) < 0;
  });
  if (!wentTheOtherWay) {
    const isHeld = outcome === 'win' && after.cap === 'no-loss' && after.sceptical.pEdge === before.sceptical.pEdge;
    return isHeld ? 'Further wins will not raise P(edge) until a loss shows what one costs.' : null;
  }

  const moved = outcome === 'win' ? 'P(edge) fell' : 'P(edge) rose';
  const breakEvens = `from ${formatRate(before.breakEven)} to ${formatRate(after.breakEven)}`;
  const gained = outcome === 'win' ? after.wins - before.wins : after.losses - before.losses;
  if (gained <= 0) return `${moved} because this changed the size of a position that was already counted.`;
  if (before.breakEvenFrom !== after.breakEvenFrom)
    return `${moved} because there are now enough amounts to judge it by its own payoffs.`;
  if (before.cap === 'no-loss' && after.cap !== 'no-loss')
    return `${moved} because it was held back until a loss showed what one costs.`;
  if (direction * (after.breakEven - before.breakEven) > 0)
    return `${moved} because this ${outcome} is smaller than usual, which moved break-even ${breakEvens}.`;
  return `${moved} because a ${outcome} this far from the usual size makes the whole record less certain.`;
}
