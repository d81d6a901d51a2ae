import type { Day } from '../time/calendar';
import type { DaySpan } from '../time/period';

/** Someone who handed a strategy on, and keeps the credit for its days up to and including `lastDay`. */
export interface PastOwner {
  ownerId: string | null;
  lastDay: Day;
}

export interface Tenure extends DaySpan {
  ownerId: string | null;
}

interface Owned {
  ownerId: string | null;
  /** JSON: its past owners, the earliest first. */
  pastOwners: string | null;
}

/** Who is credited with each of a strategy's days. The tenures are in order, and cover all time. */
export function tenuresOf({ ownerId, pastOwners }: Owned): Tenure[] {
  const owners = [...(JSON.parse(pastOwners ?? '[]') as PastOwner[]), { ownerId, lastDay: Infinity }];
  return owners.map((owner, index) => ({
    ownerId: owner.ownerId,
    first: (owners[index - 1]?.lastDay ?? -Infinity) + 1,
    last: owner.lastDay,
  }));
}
