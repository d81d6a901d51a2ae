import { addDayPnl, daysIn, noDailyPnl, profitEvidence } from '../../stats/profit';
import { verdictOn } from '../judging/verdict';
import type { Strategy } from '../ledger/strategy';
import { toApproximate } from '../money/money';
import { approximateConverted, type Rates } from '../money/rates';
import type { Day } from '../time/calendar';
import { formatCount, formatFirst, formatList, plural } from '../wording/format';
import { basisOf, explainVerdict, MIN_OBSERVATIONS, weighEvidence, type Verdict } from '../wording/verdict-words';
import type { Sum } from './day-totals';

type Contributor = Pick<Strategy, 'name' | 'status' | 'currency' | 'worstDay'>;

interface Judged {
  verdict: Verdict | null;
  why: string;
  observations: number;
  evidenceFor: number | null;
  evidenceAgainst: number | null;
  worstDay: number | null;
}

const MOST_NAMED = 3;

/** Strategies seldom have their worst days together, so they add up as independent risks do. */
function combinedWorstDay(strategies: readonly Contributor[], rates: Rates, today: Day): number | null {
  let squares = 0;
  for (const { worstDay, currency } of strategies) {
    if (worstDay !== null && rates.has(currency))
      squares += (toApproximate(worstDay) * rates.approximateOn(currency, today)) ** 2;
  }
  return squares > 0 ? Math.sqrt(squares) : null;
}

/** Those that are still active need a worst day. If none has one they all do, so that retiring them buys no verdict. */
function lackingWorstDay(strategies: readonly Contributor[]): Contributor[] {
  const lacking = strategies.filter(({ worstDay }) => worstDay === null);
  const active = lacking.filter(({ status }) => status === 'active');
  return active.length === 0 && lacking.length === strategies.length ? lacking : active;
}

function named(strategies: readonly Contributor[]): string {
  return formatFirst(strategies.map(({ name }) => name).sort(), MOST_NAMED);
}

/** A strategy's verdict on profit, passed on the summed days of the `strategies` that have a trade in the sum. */
export function judgeSum(sum: Sum, strategies: readonly Contributor[], rates: Rates, today: Day): Judged {
  const { leftOut, trades, unpriced } = sum;
  const dailyPnl = noDailyPnl();
  for (const { netPnl } of sum.days) addDayPnl(dailyPnl, approximateConverted(netPnl));
  const [observations, worstDay] = [daysIn(dailyPnl), combinedWorstDay(strategies, rates, today)];
  const unweighed = { observations, worstDay, evidenceFor: null, evidenceAgainst: null };
  const grounds = { ...unweighed, basis: 'profit', trades, unpriced } as const;

  if (leftOut.length > 0) {
    const why = `What was made or lost in ${formatList(leftOut)} cannot be added in, so there is no verdict until a desk head gives a rate.`;
    return { ...unweighed, verdict: null, why };
  }
  // A strategy would be judged on its hit rate, but hit rates with different payoffs cannot be added up.
  if (basisOf(sum) === 'hit-rate') {
    const why = `Most trades have no amount (${formatCount(unpriced)} of ${plural(trades, 'trade')}), so there is no verdict until the amounts are filled in.`;
    return { ...unweighed, verdict: 'needs-amounts', why };
  }
  if (observations < MIN_OBSERVATIONS)
    return { ...unweighed, verdict: 'too-early', why: explainVerdict({ ...grounds, verdict: 'too-early' }) };

  const evidence = profitEvidence(dailyPnl, worstDay);
  const weighed = { evidenceFor: evidence.for, evidenceAgainst: evidence.against };
  const lacking = lackingWorstDay(strategies);
  const favourable = unpriced > 0 ? 'needs-amounts' : lacking.length > 0 ? 'needs-limit' : 'edge';
  const verdict = verdictOn(evidence, favourable);
  const why =
    verdict === 'needs-limit'
      ? `${weighEvidence({ ...grounds, ...weighed })} There is no verdict until a desk head declares a worst day for ${named(lacking)}.`
      : explainVerdict({ ...grounds, ...weighed, verdict });
  return { ...unweighed, ...weighed, verdict, why };
}
