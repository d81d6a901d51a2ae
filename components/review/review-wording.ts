import { formatBreakEven } from '@/components/verdict/hurdle-wording';
import type { PinChange, ReviewChanges } from '@/lib/contracts/reviews';
import { AWAITING_WORDS } from '@/lib/domain/wording/concern-words';
import { formatCount, formatList, plural } from '@/lib/domain/wording/format';

function news(changes: ReviewChanges): string[] {
  const { verdictChanges, newFlags, amendments, lateEntries } = changes;
  const flags = newFlags.reduce((sum, { flags }) => sum + flags.length, 0);
  const counts: [number, string, string?][] = [
    [changes.removals.total, 'merge or deletion', 'merges or deletions'],
    [verdictChanges.length, 'verdict change'],
    [flags, 'new flag'],
    [changes.deepestDrawdowns.length, 'new deepest drawdown'],
    [amendments.total, 'correction or void', 'corrections or voids'],
    [lateEntries.total, 'late entry', 'late entries'],
    [changes.backdatedImports.total, 'back-dated import'],
    [changes.settingChanges.total, 'change of a setting', 'changes of settings'],
    [changes.decisions.length, 'decision'],
  ];
  return counts.filter(([count]) => count > 0).map((words) => plural(...words));
}

export function hasMoneyMoved({ money }: ReviewChanges): boolean {
  return money.traded.trades > 0 || money.restated.strategies.length > 0 || money.revalued !== null;
}

/** Apart from the money. */
export function isUnchanged(changes: ReviewChanges): boolean {
  return news(changes).length === 0 && changes.rankMoves.length === 0;
}

export function describeDesk({ verdicts }: ReviewChanges): string {
  const total = Object.values(verdicts).reduce((sum, count) => sum + count, 0);
  if (total === 0) return 'The desk has no active or paused strategy.';
  const some = (count: number, one: string, many: string): string =>
    `${count === 0 ? 'none' : formatCount(count)} ${count > 1 ? many : one}`;
  const waiting = verdicts['needs-limit'] + verdicts['needs-amounts'];
  const parts = [
    some(verdicts.edge, 'has shown an edge', 'have shown an edge'),
    some(verdicts.losing, 'is shown to be losing', 'are shown to be losing'),
    waiting > 0 && `${some(waiting, 'needs', 'need')} a limit or amounts before a verdict`,
  ];
  return `Of ${plural(total, 'active or paused strategy', 'active or paused strategies')}, ${formatList(parts.filter((part) => part !== false))}.`;
}

export function describeNews(changes: ReviewChanges): string {
  if (!changes.since)
    return 'No review has been frozen yet. Once a desk head freezes one, this page shows what has changed since.';
  const items = news(changes);
  if (items.length > 0) return `To look at: ${formatList(items)}.`;
  if (changes.rankMoves.length > 0) return 'Ranks have moved, but no verdict or flag has.';
  return hasMoneyMoved(changes) ? 'No verdict or flag has changed.' : 'There is nothing new to look at.';
}

const MOST_NAMED = 5;

/** A flag that the list of those awaiting a decision already explains is only pointed to. */
export function flagsToList({ newFlags, needsDecision }: ReviewChanges): {
  listed: ReviewChanges['newFlags'];
  elsewhere?: string;
} {
  const explained = new Map(needsDecision.map(({ strategy, flags }) => [strategy.id, flags]));
  const isExplained = ({ strategy, flags }: (typeof newFlags)[number]): boolean =>
    flags.every((flag) => explained.get(strategy.id)?.includes(flag));
  const names = newFlags.filter(isExplained).map(({ strategy }) => strategy.name);
  if (names.length === 0) return { listed: newFlags };
  const who = names.length > MOST_NAMED ? plural(names.length, 'strategy', 'strategies') : formatList(names);
  return {
    listed: newFlags.filter((each) => !isExplained(each)),
    elsewhere: `For ${who}, see “${AWAITING_WORDS.title}” above.`,
  };
}

export function describePinChange({ from, to }: PinChange): string {
  const act = to.breakEvenFrom === 'pinned' ? 'pinned its break-even at' : 'unpinned its break-even, which is now';
  return `A desk head ${act} ${formatBreakEven(to)}. It was ${formatBreakEven(from)}.`;
}
