import type { FamilyStanding, Variant } from '@/lib/contracts/families';
import { FLAG_WORDS, FLAGS } from '@/lib/domain/wording/flag-words';
import { formatCount, formatList, formatProbability, plural } from '@/lib/domain/wording/format';
import type { Verdict } from '@/lib/domain/wording/verdict-words';
import { CONVINCING } from '@/lib/stats/thresholds';

/** Is any of these real? */
export function answerSentence({ verdict, strategies }: FamilyStanding): string {
  if (strategies.every(({ trades }) => trades === 0))
    return 'None of these has a backtest trade to judge. A family judges only backtests, so they must be imported and fall within these dates.';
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

type HandChanges = NonNullable<Variant['byHand']>;

function whichOf(some: readonly Variant[], all: readonly Variant[]): string {
  if (some.length === 1) return (some[0] as Variant).name;
  return some.length === all.length
    ? 'every variant'
    : `${formatCount(some.length)} of the ${plural(all.length, 'variant')}`;
}

export function describeHandChanges(changes: readonly HandChanges[]): string {
  const total = (key: keyof HandChanges): number => changes.reduce((sum, each) => sum + each[key], 0);
  const counted = (['voided', 'moved', 'corrected'] as const).filter((kind) => total(kind) > 0);
  const shift = (count: number, one: string, many: string): string[] => {
    const way = count > 0 ? 'more' : 'fewer';
    return count === 0 ? [] : [plural(Math.abs(count), `${way} ${one}`, `${way} ${many}`)];
  };
  const effects = [...shift(total('losses'), 'loss', 'losses'), ...shift(total('wins'), 'win', 'wins')];
  const what = formatList(counted.map((kind) => `${formatCount(total(kind))} ${kind}`));
  return effects.length > 0 ? `${what}, leaving ${formatList(effects)}` : what;
}

/** What the verdict does not show. */
export function cautionsOn({ strategies }: FamilyStanding): string[] {
  const changed = strategies.filter(({ byHand }) => byHand);
  const changes = describeHandChanges(changed.flatMap(({ byHand }) => byHand ?? []));
  const empty = strategies.filter(({ trades }) => trades === 0);
  return [
    changed.length > 0 && `Backtest trades of ${whichOf(changed, strategies)} were changed by hand: ${changes}.`,
    ...FLAGS.map((flag) => {
      const flagged = strategies.filter(({ warnings }) => warnings.includes(flag));
      const { label, meaning } = FLAG_WORDS[flag];
      return flagged.length > 0 && `${label}: ${whichOf(flagged, strategies)}. ${meaning}`;
    }),
    empty.length > 0 &&
      empty.length < strategies.length &&
      `There is no backtest trade to judge for ${whichOf(empty, strategies)}.`,
  ].filter((caution) => caution !== false);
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
