import type { Status } from '@/lib/domain/ledger/strategy';
import type { SizeChoice } from '@/lib/domain/sizing/advice';

/** By the status that the decision leads to. */
export const DECISION_WORDS: Record<Status, { verb: string; done: string; effect: string }> = {
  paused: {
    verb: 'Pause',
    done: 'Paused',
    effect: 'It stays on the leaderboard, marked as paused, and can be reinstated.',
  },
  retired: {
    verb: 'Retire',
    done: 'Retired',
    effect: 'It stays on the leaderboard and in the desk prior, so that the desk does not flatter itself.',
  },
  active: {
    verb: 'Reinstate',
    done: 'Reinstated',
    effect: 'It becomes active again, with its whole record.',
  },
};

export const SIZE_WORDS: Record<SizeChoice, { verb: string; done: string }> = {
  'size-up': { verb: 'Size up', done: 'Sized up' },
  'size-down': { verb: 'Size down', done: 'Sized down' },
  keep: { verb: 'Keep its size', done: 'Size kept' },
};

export function choicesFrom(status: Status): Status[] {
  return (Object.keys(DECISION_WORDS) as Status[]).filter((to) => to !== status);
}
