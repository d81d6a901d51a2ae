import { afterEach, beforeEach, vi } from 'vitest';
import { person, type Caller, type Person } from '../support/api';
import { useFreshDesk } from '../support/database';

export let head: Person;

/** A fresh desk and its head for each test, on a clock that stands still at `now`. */
export function useReviewDesk(now: string) {
  useFreshDesk();
  beforeEach(async () => {
    vi.setSystemTime(now);
    head = await person('head');
  });
  afterEach(() => vi.useRealTimers());
}

export function freeze(body = {}, by: Caller = head) {
  return by.call('POST /api/v1/reviews', { body });
}
