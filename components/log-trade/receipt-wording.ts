import type { Receipt } from '@/lib/contracts/trades';
import { formatProbability, formatRate } from '@/lib/domain/wording/format';
import { PRIORS, type PriorName } from '@/lib/domain/ledger/strategy';

type Logged = Pick<Receipt, 'outcome' | 'pnl' | 'before' | 'after'>;

const DIRECTIONS = { win: 1, loss: -1, scratch: 0 };

/** A smaller move in break-even is routine. */
const NOTABLE_MOVE = 0.01;

function breakEvenMove({ before, after }: Pick<Logged, 'before' | 'after'>): string {
  return `from ${formatRate(before.breakEven)} to ${formatRate(after.breakEven)}`;
}

function causeOf({ outcome, pnl, before, after }: Logged, prior: PriorName): string {
  const direction = DIRECTIONS[outcome];
  const gained = outcome === 'win' ? after.wins - before.wins : after.losses - before.losses;
  if (gained <= 0) return 'this changed the size of a position that was already counted';
  if (before.breakEvenFrom !== after.breakEvenFrom)
    return `there are now ${after.breakEvenFrom === 'own' ? 'enough' : 'too few'} amounts to judge it by its own payoffs`;
  if (pnl !== null && before.cap === 'no-loss' && after.cap !== 'no-loss')
    return 'this is the first loss to show what one costs';
  if (pnl === null && before.cap === 'lost-money' && after.cap !== 'lost-money' && before[prior].pEdge === 0.5)
    return 'with an amount missing, it is no longer known to have lost money';

  const isMoved = formatRate(before.breakEven) !== formatRate(after.breakEven);
  const bySize = `the size of this ${outcome} moved break-even`;
  if (isMoved && direction * (after.breakEven - before.breakEven) > 0)
    return `${bySize} ${breakEvenMove({ before, after })}`;
  // Unevenness pulls P(edge) towards 50%, so it is the cause only where that is the way that P(edge) went.
  const roughened = after.unevenness - before.unevenness;
  if (direction * roughened * (before[prior].pEdge - 0.5) <= 0) return `${bySize} and the weight of the earlier trades`;
  if (roughened < 0) return 'the sizes are now more even, so the earlier trades count for more';
  return `a ${outcome} this far from the usual size makes the whole record less certain`;
}

/** Explains a win that lowered P(edge) or left it at its limit, or a loss that raised it. Null for any other trade. */
function explainSurprise(logged: Logged): string | null {
  const { outcome, before, after } = logged;
  const contrary = PRIORS.filter((prior) => DIRECTIONS[outcome] * (after[prior].pEdge - before[prior].pEdge) < 0);
  const prior = contrary.find((each) => formatProbability(before[each].pEdge) !== formatProbability(after[each].pEdge));
  if (!prior) {
    const isHeld =
      after.wins > before.wins &&
      after.wins / after.unevenness >= 10 &&
      after.cap === 'no-loss' &&
      after.sceptical.pEdge === before.sceptical.pEdge;
    return isHeld ? 'Further wins will not raise P(edge) until a loss shows what one costs.' : null;
  }
  const figure = contrary.length === PRIORS.length ? 'P(edge)' : `P(edge) under the ${prior} prior`;
  return `${figure} ${outcome === 'win' ? 'fell' : 'rose'} because ${causeOf(logged, prior)}.`;
}

/** Any surprise, and a notable move in break-even that the surprise has not already given. Null if there is neither. */
export function explainReceipt(logged: Logged): string | null {
  const surprise = explainSurprise(logged);
  const move = breakEvenMove(logged);
  const isNotable = Math.abs(logged.after.breakEven - logged.before.breakEven) >= NOTABLE_MOVE;
  if (!isNotable || surprise?.includes(move)) return surprise;
  return [surprise, `This trade moved break-even ${move}.`].filter(Boolean).join(' ');
}
