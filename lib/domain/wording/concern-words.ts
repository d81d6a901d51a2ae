import { needsAttention } from '../judging/flags';
import type { Status } from '../ledger/strategy';
import { FLAG_WORDS, type Flag } from './flag-words';
import { formatAmount, roundTotal } from './format';
import { formatTime } from './format-time';
import type { Verdict } from './verdict-words';

interface Flagged {
  strategy: { currency: string; status: Status; drawdownLimit: string | null };
  flags: readonly Flag[];
  causes: readonly { flag: Flag; at: string; amount: string | null }[];
}

interface Awaiting extends Flagged {
  verdict: Verdict;
  why: string;
  atStake: string;
  lostSinceDecision: string | null;
}

export const AWAITING_WORDS = {
  title: 'Needs a decision',
  order: 'The most money at stake first.',
  none: 'No strategy is waiting for one.',
} as const;

function inWords(amount: string | null, { currency }: Flagged['strategy']): string {
  return `${formatAmount(roundTotal(amount ?? '0'))} ${currency}`;
}

/** A sentence for each flag, with the day or trade that raised it where there is one. */
export function explainFlags({ strategy, flags, causes }: Flagged, timeZone: string): string[] {
  return flags.map((flag) => {
    const cause = causes.find((each) => each.flag === flag);
    if (!cause) return FLAG_WORDS[flag].meaning;
    const [amount, date] = [inWords(cause.amount, strategy), formatTime(cause.at, timeZone, { dateOnly: true })];
    if (flag === 'outsized-loss')
      return `It lost ${amount} on ${date}: more than on any earlier day, and over four times a usual day’s gain or loss.`;
    if (flag === 'past-drawdown-limit')
      return `It is ${amount} below its peak of ${date}. Its limit is ${inWords(strategy.drawdownLimit, strategy)}.`;
    return `It is ${strategy.status}, yet has traded since, most recently on ${formatTime(cause.at, timeZone)}.`;
  });
}

/** Whether its verdict alone would ask for a decision. */
export function isForVerdict({ strategy, verdict }: Awaiting): boolean {
  return needsAttention(strategy.status, verdict, []);
}

/** Why one that was decided on is waiting again. */
export function explainReturn({ strategy, lostSinceDecision }: Awaiting): string | null {
  return lostSinceDecision && `It has lost a further ${inWords(lostSinceDecision, strategy)} since the last decision.`;
}

export function explainAwaiting(awaiting: Awaiting, timeZone: string): string[] {
  const { strategy, causes, atStake, why } = awaiting;
  const isStakeUnsaid = atStake !== '0' && !causes.some(({ amount }) => amount === atStake);
  return [
    explainFlags(awaiting, timeZone),
    isStakeUnsaid ? `It is ${inWords(atStake, strategy)} below its peak.` : [],
    isForVerdict(awaiting) ? why : [],
  ].flat();
}
