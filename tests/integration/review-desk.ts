import { afterEach, beforeEach, vi } from 'vitest';
import { person, type Caller, type Person } from '../support/api';
import { useFreshDesk } from '../support/database';

// Importing this gives each test a fresh desk and its head, on a clock that stands still.
export let head: Person;

useFreshDesk();
beforeEach(async () => {
  vi.setSystemTime('2025-06-10T12:00:00Z');
  head = await person('head');
});
afterEach(() => vi.useRealTimers());

export function freeze(body = {}, by: Caller = head) {
  return by.call('POST /api/v1/reviews', { body });
}
