import type { Calendar } from '../time/calendar';
import { placingOf, type Placing, type SlicedTrade } from './placing';

/** The parts that began a position. One that was corrected into it did not, however old it is. */
function foundersOf(parts: readonly SlicedTrade[]): readonly SlicedTrade[] {
  const natives = parts.filter(({ asStored, positionId }) => !asStored || asStored.positionId === positionId);
  const candidates = natives.length > 0 ? natives : parts;
  const first = candidates.reduce((least, { storedIn }) => Math.min(least, storedIn), Infinity);
  return candidates.filter(({ storedIn }) => storedIn === first);
}

/** The tags that a position gained or lost after it was first stored: by an edit, or with a later part. */
export function laterTagsOf(parts: readonly SlicedTrade[]): string[] {
  if (parts.every(({ tags, firstTags }) => tags.length + firstTags.length === 0)) return [];
  const founding = new Set(foundersOf(parts).flatMap(({ firstTags }) => firstTags));
  return parts.flatMap(({ tags, firstTags }) => [
    ...tags.filter((tag) => !firstTags.includes(tag) || !founding.has(tag)),
    ...firstTags.filter((tag) => !tags.includes(tag)),
  ]);
}

const CORRECTABLE = ['symbol', 'side', 'weekday', 'hour'] as const;

/** A correction took a position from one slice to another. */
export interface Shift {
  dimension: (typeof CORRECTABLE)[number];
  from: string | null;
  to: string | null;
}

export function shiftsOf(parts: readonly SlicedTrade[], last: SlicedTrade, now: Placing, calendar: Calendar): Shift[] {
  if (parts.every(({ asStored }) => !asStored)) return [];
  const restored = (part: SlicedTrade): SlicedTrade => ({ ...part, ...part.asStored });
  const then = placingOf(parts.map(restored), restored(last), calendar);
  return CORRECTABLE.map((dimension) => ({ dimension, from: then[dimension], to: now[dimension] })).filter(
    ({ from, to }) => from !== to,
  );
}
