import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { filterInTurns, giveWay, mapInTurns } from '../../lib/domain/turns';

const ITEMS = Array.from({ length: 30 }, (_, index) => index);
let now = 0;
const useUpSlice = () => (now += 1000);

beforeEach(async () => {
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  await new Promise((resolve) => setImmediate(resolve));
});
afterEach(() => void vi.restoreAllMocks());

/** Notes each turn of the event loop among the events, until the work is done. */
async function withTurns(events: unknown[], work: () => Promise<unknown>) {
  const note = () => {
    events.push('turn');
    next = setImmediate(note);
  };
  let next = setImmediate(note);
  await work();
  clearImmediate(next);
  return events;
}

describe('work done in turns', () => {
  it('stops only when its slice is spent', async () => {
    const events: unknown[] = [];
    await withTurns(events, () => mapInTurns(ITEMS, (item) => events.push(item) && item === 9 && useUpSlice()));
    expect(events).toEqual([...ITEMS.slice(0, 16), 'turn', ...ITEMS.slice(16)]);
  });

  it('shares the turns between several pieces of work, one to a turn', async () => {
    const events: unknown[] = [];
    const work = async (items: string) => {
      for (const item of items) {
        useUpSlice();
        await giveWay();
        events.push(item);
      }
    };
    await giveWay();
    await withTurns(events, () => Promise.all([work('ab'), work('xy')]));
    expect(events).toEqual(['turn', 'a', 'turn', 'x', 'turn', 'b', 'turn', 'y']);
  });

  it('keeps the order of the items, and passes a failure on', async () => {
    expect(await mapInTurns([1, 2, 3], (item) => (item === 2 ? Promise.resolve(20) : item))).toEqual([1, 20, 3]);
    expect(await filterInTurns([1, 2, 3], (item) => item !== 2)).toEqual([1, 3]);
    await expect(mapInTurns([1], () => Promise.reject(new Error('Broken')))).rejects.toThrow('Broken');
  });
});
