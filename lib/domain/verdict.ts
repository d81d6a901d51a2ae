import { deflated, designEffect } from '../stats/clustering';
import { hitRateEvidence, type Evidence } from '../stats/evidence';
import { daysIn, probabilityProfitable, profitEvidence, type DailyPnl } from '../stats/profit';
import { DECISIVE_EVIDENCE } from '../stats/thresholds';
import type { Summary } from './history';
import { toApproximate } from './money';
import type { Strategy } from './strategy';
import { basisOf, MIN_OBSERVATIONS, type Basis, type Verdict } from './verdict-words';

export type Criteria = Pick<Strategy, 'breakEven' | 'worstDay'>;

export interface Judgement {
  verdict: Verdict;
  basis: Basis;
  /** Days with a gain or a loss or, on hit rate alone, decided trades. */
  observations: number;
  /** Null while it is too early. */
  evidence: Evidence | null;
}

export function declaredWorstDay({ worstDay }: Criteria): number | null {
  return worstDay === null ? null : toApproximate(worstDay);
}

/** Null before there are enough days. */
export function chanceOfProfit(dailyPnl: DailyPnl, criteria: Criteria): number | null {
  if (daysIn(dailyPnl) < MIN_OBSERVATIONS) return null;
  return probabilityProfitable(dailyPnl, declaredWorstDay(criteria), 'sceptical');
}

/** No method sees a loss that has not happened yet, or one logged without its amount. */
function favourableVerdict(summary: Summary, criteria: Criteria, basis: Basis): Verdict {
  if (basis === 'hit-rate') return 'edge';
  if (summary.unpriced > 0) return 'needs-amounts';
  return criteria.worstDay === null ? 'needs-limit' : 'edge';
}

export function judge(summary: Summary, criteria: Criteria): Judgement {
  const { trades, unpriced, wins, losses, history } = summary;
  const basis = basisOf({ trades, unpriced });
  const observations = basis === 'profit' ? daysIn(history.dailyPnl) : wins + losses;
  if (observations < MIN_OBSERVATIONS) return { verdict: 'too-early', basis, observations, evidence: null };

  const evidence =
    basis === 'profit'
      ? profitEvidence(history.dailyPnl, declaredWorstDay(criteria))
      : hitRateEvidence(deflated(summary, designEffect(summary, history.clustering)), criteria.breakEven);
  const otherwise = evidence.against >= DECISIVE_EVIDENCE ? 'losing' : 'unproven';
  const verdict = evidence.for >= DECISIVE_EVIDENCE ? favourableVerdict(summary, criteria, basis) : otherwise;
  return { verdict, basis, observations, evidence };
}
