import type { Role } from '../permissions';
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

function parsed(pastOwners: string | null): PastOwner[] {
  return JSON.parse(pastOwners ?? '[]') as PastOwner[];
}

/** Who is credited with each of a strategy's days. The tenures are in order, and cover all time. */
export function tenuresOf({ ownerId, pastOwners }: Owned): Tenure[] {
  const owners = [...parsed(pastOwners), { ownerId, lastDay: Infinity }];
  return owners.map((owner, index) => ({
    ownerId: owner.ownerId,
    first: (owners[index - 1]?.lastDay ?? -Infinity) + 1,
    last: owner.lastDay,
  }));
}

export function creditedOn(tenures: readonly Tenure[], day: Day): string | null {
  return (tenures.find(({ last }) => day <= last) as Tenure).ownerId;
}

/** Whether an owner's days stay with them when a strategy is handed on, or move to the new owner. */
export const PAST_RESULTS = ['stay', 'move'] as const;
export type PastResults = (typeof PAST_RESULTS)[number];

/** A head usually owns a strategy only by having imported it. A viewer who owns one was once a trader. */
export function earnsResults(owner: { role: Role } | undefined): boolean {
  return owner !== undefined && owner.role !== 'head';
}

/**
 * The `pastOwners` once it is handed to `ownerId`. The present owner keeps their days through `lastDay`, or with null
 * gives them up. Those who owned it before them always keep theirs.
 */
export function pastOwnersAfter(strategy: Owned, ownerId: string | null, lastDay: Day | null): string | null {
  const past = parsed(strategy.pastOwners);
  if (lastDay !== null && lastDay > (past.at(-1)?.lastDay ?? -Infinity))
    past.push({ ownerId: strategy.ownerId, lastDay });
  // Handed straight back, it is one unbroken tenure again.
  if (past.at(-1)?.ownerId === ownerId) past.pop();
  return past.length > 0 ? JSON.stringify(past) : null;
}
