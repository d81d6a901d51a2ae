import type { TokenView } from '@/lib/contracts/people';
import { formatFirst } from '@/lib/domain/wording/format';

export type Reach = 'full' | 'strategies' | 'read';

export const REACH_LABELS: Record<Reach, string> = {
  full: 'Full access',
  strategies: 'Trades of chosen strategies',
  read: 'Read-only',
};

export const REACH_HINTS: Record<Reach, string> = {
  full: 'It can do what you can, except give anyone access.',
  strategies: 'It can log, import and change their trades, and write nothing else. It still reads all that you can.',
  read: 'It reads all that you can, and writes nothing.',
};

const MOST_NAMED = 3;

export function reachInWords({ writesTo }: TokenView): string {
  if (writesTo === null) return 'Acts with its owner’s role';
  if (writesTo.length === 0) return REACH_LABELS.read;
  const names = writesTo.map(({ name }) => name);
  return `Writes only the trades of ${formatFirst(names, MOST_NAMED)}`;
}
