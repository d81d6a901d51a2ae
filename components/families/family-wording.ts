import type { FamilyStanding } from '@/lib/contracts/families';
import { formatCount, formatProbability, plural } from '@/lib/domain/wording/format';
import type { Verdict } from '@/lib/domain/wording/verdict-words';
import { CONVINCING } from '@/lib/stats/thresholds';

/** Is any of these real? */
export function answerSentence({ verdict, strategies }: FamilyStanding): string {
  const passing = strategies.filter((variant) => variant.verdict === 'edge').length;
  const which =
    passing === 0
      ? 'though the evidence does not single one out'
      : `and ${plural(passing, 'passes', 'pass')} on ${passing === 1 ? 'its' : 'their'} own evidence`;
  const answers: Record<Verdict, string> = {
    edge: `At least one of these did better than luck explains, ${which}.`,
    'needs-limit': 'At least one of these did better than luck explains, but a worst day has yet to be declared.',
    'needs-amounts': 'At least one of these did better than luck explains, but missing amounts may hide losses.',
    unproven: 'None of these has been shown to be real: luck has not been ruled out.',
    'too-early': 'It is too early to tell whether any of these is real.',
    losing: 'None of these is real: each did worse than bad luck explains.',
  };
  return answers[verdict];
}

export function describeTried({ variants, departed, tried }: FamilyStanding): string {
  const unlisted = tried - variants - departed;
  if (tried === variants) return 'All listed below';
  return [
    `${formatCount(variants)} listed`,
    departed > 0 && `${formatCount(departed)} removed`,
    unlisted > 0 && `${formatCount(unlisted)} not on record`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function luckSentence({ tried, verdict }: FamilyStanding, chance: number): string {
  const odds = `With no edge at all, the best of ${formatCount(tried)} would do at least this well ${formatProbability(chance)} of the time.`;
  const isRare = verdict === 'unproven' && chance < 1 - CONVINCING;
  return isRare
    ? `${odds} That is rare, but a verdict asks for more, since it must hold however often you look.`
    : odds;
}
