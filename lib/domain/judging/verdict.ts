import { deflated, designEffect } from '../../stats/clustering';
import { hitRateEvidence, type Evidence } from '../../stats/evidence';
import { MIN_AMOUNTS } from '../../stats/hurdle';
import { daysIn, probabilityProfitable, profitEvidence, type DailyPnl } from '../../stats/profit';
import { DECISIVE_EVIDENCE } from '../../stats/thresholds';
import type { Summary } from '../tallies/history';
import { hurdleOf } from './hurdle';
import { toApproximate } from '../money/money';
import type { Strategy } from '../ledger/strategy';
import { basisOf, MIN_OBSERVATIONS, type Basis, type Verdict } from '../wording/verdict-words';

export type Criteria = Pick<Strategy, 'pinnedBreakEven' | 'worstDay'>;

export interface Judgement {
  verdict: Verdict;
  /** What enough evidence for it would earn. */
  atBest: Verdict;
  basis: Basis;
  /** Days with a gain or a loss or, on hit rate alone, decided trades. */
  observations: number;
  /** Null while it is too early. */
  evidence: Evidence | null;
}

function declaredWorstDay({ worstDay }: Criteria): number | null {
  return worstDay === null ? null : toApproximate(worstDay);
}

/** Null before there are enough days. */
export function chanceOfProfit(dailyPnl: DailyPnl, criteria: Criteria): number | null {
  if (daysIn(dailyPnl) < MIN_OBSERVATIONS) return null;
  return probabilityProfitable(dailyPnl, declaredWorstDay(criteria), 'sceptical');
}

/** No method sees a loss that has not happened yet, or one logged without its amount. */
function favourableVerdict({ trades, unpriced }: Summary, criteria: Criteria, basis: Basis): Verdict {
  if (basis === 'hit-rate') return trades - unpriced >= MIN_AMOUNTS ? 'needs-amounts' : 'edge';
  if (unpriced > 0) return 'needs-amounts';
  return criteria.worstDay === null ? 'needs-limit' : 'edge';
}

export function evidenceOf(summary: Summary, criteria: Criteria, basis: Basis): Evidence {
  const { dailyPnl, clustering } = summary.history;
  if (basis === 'profit') return profitEvidence(dailyPnl, declaredWorstDay(criteria));
  const { breakEven, unevenness } = hurdleOf(summary, criteria);
  return hitRateEvidence(deflated(summary, unevenness * designEffect(summary, clustering)), breakEven);
}

/** It has lost money, and its worst day swings more than all of its other days together. */
export function isSwampedByLoss({ netPnl, history: { worstDay, dailyPnl } }: Summary): boolean {
  return netPnl < 0n && 2 * toApproximate(worstDay) ** 2 > dailyPnl.gains.squares + dailyPnl.losses.squares;
}

export function verdictOn(evidence: Evidence, atBest: Verdict): Verdict {
  if (evidence.for >= DECISIVE_EVIDENCE) return atBest;
  return evidence.against >= DECISIVE_EVIDENCE ? 'losing' : 'unproven';
}

/** A verdict is the same whichever prior or view of break-even is on show. */
export function judge(summary: Summary, criteria: Criteria, basis: Basis = basisOf(summary)): Judgement {
  const observations = basis === 'profit' ? daysIn(summary.history.dailyPnl) : summary.wins + summary.losses;
  const atBest = favourableVerdict(summary, criteria, basis);
  if (observations < MIN_OBSERVATIONS) return { verdict: 'too-early', atBest, basis, observations, evidence: null };

  const evidence = evidenceOf(summary, criteria, basis);
  return { verdict: verdictOn(evidence, atBest), atBest, basis, observations, evidence };
}

/** The judgement of one variant among so many that were tried. */
export function allowingFor(tried: number, alone: Judgement): Judgement {
  if (!alone.evidence) return alone;
  const evidence = { ...alone.evidence, for: alone.evidence.for / tried };
  return { ...alone, verdict: verdictOn(evidence, alone.atBest), evidence };
}
