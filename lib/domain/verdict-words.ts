import { DECISIVE_EVIDENCE, MAX_EVIDENCE } from '../stats/thresholds';
import { formatCount, plural } from './format';

export const VERDICTS = ['edge', 'needs-limit', 'needs-amounts', 'unproven', 'too-early', 'losing'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const VERDICT_LABELS: Record<Verdict, string> = {
  edge: 'Edge',
  'needs-limit': 'Needs a limit',
  'needs-amounts': 'Needs amounts',
  unproven: 'Unproven',
  'too-early': 'Too early',
  losing: 'Losing',
};

/** A verdict rests on daily profit unless no trade has an amount. */
export const BASES = ['profit', 'hit-rate'] as const;
export type Basis = (typeof BASES)[number];

export function basisOf({ trades, unpriced }: { trades: number; unpriced: number }): Basis {
  return trades > 0 && trades === unpriced ? 'hit-rate' : 'profit';
}

export const MIN_OBSERVATIONS = 30;

/** Rounded down, so that evidence just short of the bar never reads as having reached it. */
export function formatEvidence(evidence: number): string {
  if (evidence >= 0.999 * MAX_EVIDENCE) return 'over a billion';
  if (evidence >= 1e6) return `${formatCount(Math.floor(evidence / 1e6))} million`;
  return evidence >= 100 ? formatCount(Math.floor(evidence)) : (Math.floor(10 * evidence) / 10).toFixed(1);
}

interface Grounds {
  verdict: Verdict;
  basis: Basis;
  observations: number;
  evidenceFor: number | null;
  evidenceAgainst: number | null;
  unpriced: number;
}

/** Why the verdict is what it is, and what would change it. */
export function explainVerdict({
  verdict,
  basis,
  observations,
  evidenceFor,
  evidenceAgainst,
  unpriced,
}: Grounds): string {
  const onProfit = basis === 'profit';
  const seen = onProfit ? plural(observations, 'day') : plural(observations, 'decided trade');
  const claim = onProfit ? 'the evidence that it makes money' : 'the evidence that its hit rate beats break-even';
  const passed = `Over ${seen}, ${claim} is ${formatEvidence(evidenceFor ?? 0)}, past the ${DECISIVE_EVIDENCE} needed`;
  const counterclaim = `the evidence that ${onProfit ? 'it loses money' : 'its hit rate is below break-even'}`;
  const against = `${counterclaim} is ${formatEvidence(evidenceAgainst ?? 0)}`;
  const leading =
    (evidenceAgainst ?? 0) > (evidenceFor ?? 0) ? against : `${claim} is ${formatEvidence(evidenceFor ?? 0)}`;
  const caveat = onProfit ? '' : ' No trade has an amount, so this rests on hit rate alone.';
  switch (verdict) {
    case 'too-early':
      return `It has ${seen}${onProfit ? ' with a gain or a loss' : ''}, and a verdict needs ${MIN_OBSERVATIONS}.${caveat}`;
    case 'edge':
      return `${passed}. A run of losses${onProfit ? ', or a larger worst day,' : ''} would take the verdict away.${caveat}`;
    case 'needs-limit':
      return `${passed}, but no record shows a loss that has not happened yet. There is no verdict until a desk head declares its worst day.`;
    case 'needs-amounts':
      return `${passed}, but ${plural(unpriced, 'trade has', 'trades have')} no amount and may hide losses. There is no verdict until the amounts are filled in.`;
    case 'losing':
      return `Over ${seen}, ${against}, past the ${DECISIVE_EVIDENCE} needed. Only a sustained recovery would change that.${caveat}`;
    case 'unproven':
      return `Over ${seen}, ${leading} of the ${DECISIVE_EVIDENCE} needed, so luck could explain the record. More ${onProfit ? 'days' : 'trades'} may settle it either way.${caveat}`;
  }
}
