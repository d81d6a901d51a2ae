import { DECISIVE_EVIDENCE, MAX_EVIDENCE } from '../../stats/thresholds';
import { triesBehind } from '../ledger/family';
import type { Stage } from '../ledger/trade';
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

export const BASES = ['profit', 'hit-rate'] as const;
export type Basis = (typeof BASES)[number];

/** A verdict rests on daily profit where at least half of the trades have an amount. */
export function basisOf({ trades, unpriced }: { trades: number; unpriced: number }): Basis {
  return 2 * unpriced > trades ? 'hit-rate' : 'profit';
}

export const MIN_OBSERVATIONS = 30;

/** What follows a verdict's label wherever it is shown. */
export function qualifierOf(verdict: Verdict, basis: Basis): string {
  return basis === 'hit-rate' && verdict !== 'too-early' && verdict !== 'needs-amounts' ? ' on hit rate' : '';
}

export function labelOf({ verdict, basis }: { verdict: Verdict; basis: Basis }): string {
  return VERDICT_LABELS[verdict] + qualifierOf(verdict, basis);
}

/** Rounded down, so that evidence just short of the bar never reads as having reached it. */
export function formatOdds(evidence: number): string {
  if (evidence >= 0.999 * MAX_EVIDENCE) return 'over a billion to 1';
  if (evidence >= 1e6) return `${formatCount(Math.floor(evidence / 1e6))} million to 1`;
  return `${evidence >= DECISIVE_EVIDENCE ? formatCount(Math.floor(evidence)) : (Math.floor(10 * evidence) / 10).toFixed(1)} to 1`;
}

interface Weighed {
  evidenceFor: number | null;
  evidenceAgainst: number | null;
}

export interface LeadingEvidence {
  side: 'for' | 'against';
  value: number;
}

/** Below this the imaginary days can pick the side: one large win gives a short record that lost money up to 1.3. */
const LEAST_LEAD = 1.5;

/** The one evidence figure that a strategy shows. Null while too early, and where neither side does clearly better than luck. */
export function leadingEvidence({ evidenceFor, evidenceAgainst }: Weighed): LeadingEvidence | null {
  const value = Math.max(evidenceFor ?? 0, evidenceAgainst ?? 0);
  return value < LEAST_LEAD ? null : { side: value === evidenceFor ? 'for' : 'against', value };
}

export const CLAIMS: Record<Basis, Record<LeadingEvidence['side'], string>> = {
  profit: { for: 'it makes money', against: 'it loses money' },
  'hit-rate': { for: 'its hit rate beats break-even', against: 'its hit rate is below break-even' },
};

interface Grounds extends Weighed {
  verdict: Verdict;
  basis: Basis;
  observations: number;
  trades: number;
  unpriced: number;
  isSwampedByLoss?: boolean;
  stage?: Stage;
  family?: { tried: number } | null;
}

function whatFollows({ verdict, basis, unpriced, isSwampedByLoss }: Grounds): string {
  if (verdict === 'unproven' && basis === 'profit' && isSwampedByLoss)
    return ' That is no comfort: it has lost money, and one outsized loss makes the rest of the record less telling.';
  if (verdict === 'needs-limit')
    return ' No record shows a loss that has not happened yet, so there is no verdict until a desk head declares its worst day.';
  if (verdict === 'needs-amounts')
    return ` But ${plural(unpriced, 'trade has', 'trades have')} no amount and may hide losses, so there is no verdict until the amounts are filled in.`;
  if (verdict !== 'edge') return '';
  return ` A run of losses${basis === 'profit' ? ', or a larger worst day,' : ''} would take the verdict away.`;
}

function seenIn({ observations, basis }: Pick<Grounds, 'observations' | 'basis'>): string {
  return plural(observations, basis === 'profit' ? 'trading day' : 'decided trade');
}

/** How the evidence stands against the bar for a verdict. */
export function weighEvidence(grounds: Omit<Grounds, 'verdict'>): string {
  const leading = leadingEvidence(grounds);
  const tried = triesBehind(grounds);
  if (!leading && tried > 1 && (grounds.evidenceFor ?? 0) * tried >= LEAST_LEAD)
    return `Over ${seenIn(grounds)}, its evidence falls well short of a verdict once every variant tried is allowed for.`;
  if (!leading) return `Over ${seenIn(grounds)}, luck explains the record about as well as anything does.`;
  const past = Math.floor(leading.value) === DECISIVE_EVIDENCE ? 'just past' : 'past';
  const bar = `${leading.value < DECISIVE_EVIDENCE ? 'short of' : past} the ${formatOdds(DECISIVE_EVIDENCE)} that a verdict needs`;
  return `Over ${seenIn(grounds)}, the evidence that ${CLAIMS[grounds.basis][leading.side]} is ${formatOdds(leading.value)}, ${bar}.`;
}

/** Why the verdict is what it is, and what would change it. */
export function explainVerdict(grounds: Grounds): string {
  const { verdict, basis, trades, unpriced } = grounds;
  const lacking = unpriced === trades ? 'No trade has an amount' : 'Most trades have no amount';
  const caveat = basis === 'profit' ? '' : ` ${lacking}, so this rests on hit rate alone.`;
  if (verdict === 'too-early')
    return `It has ${seenIn(grounds)}${basis === 'profit' ? ' with a gain or a loss' : ''}, and a verdict needs ${MIN_OBSERVATIONS}.${caveat}`;
  return `${weighEvidence(grounds)}${whatFollows(grounds)}${caveat}`;
}
