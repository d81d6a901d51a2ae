import { DECISIVE_EVIDENCE } from '../../stats/thresholds';
import type { FamilyJudgement } from '../judging/family-verdict';
import { formatCount, plural } from './format';
import { formatOdds, MIN_OBSERVATIONS, type Verdict } from './verdict-words';

/** Dividing by the number tried leaves much evidence too small for one decimal. */
export function formatAdjusted(evidence: number): string {
  return evidence < 0.1 ? 'under 0.1 to 1' : formatOdds(evidence);
}

const WHAT_FOLLOWS: Partial<Record<Verdict, string>> = {
  'needs-limit': ' There is no verdict until a desk head declares a worst day for the family.',
  'needs-amounts': ' But some trades have no amount and may hide losses, so there is no verdict until they have one.',
  losing: ' Every variant on record is losing.',
};

export function explainFamily({ verdict, evidence }: FamilyJudgement, tried: number): string {
  if (evidence === null) return `No variant's backtest has the ${MIN_OBSERVATIONS} trading days that a verdict needs.`;
  const bar = `${evidence < DECISIVE_EVIDENCE ? 'short of' : 'past'} the ${formatOdds(DECISIVE_EVIDENCE)} that a verdict needs`;
  return `Allowing for ${plural(tried, 'variant')} tried, the evidence that any is real is ${formatAdjusted(evidence)}, ${bar}.${WHAT_FOLLOWS[verdict] ?? ''}`;
}

/** Follows the reason for a variant's own verdict. */
export function explainAllowance(family: string, tried: number, alone: number | null): string {
  if (alone === null || tried === 1) return '';
  const before = alone < 1 ? '' : `, which would otherwise be ${formatOdds(alone)},`;
  return ` It is one of ${formatCount(tried)} variants tried in the family "${family}", so the evidence for it${before} is divided by ${formatCount(tried)}.`;
}
