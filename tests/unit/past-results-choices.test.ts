import { expect, it } from 'vitest';
import { pastResultsChoices } from '../../components/fields/past-results-choices';

const people = [
  { id: 'b', name: 'Bob', role: 'trader' },
  { id: 'd', name: 'Dee', role: 'trader' },
  { id: 'h', name: 'Head', role: 'head' },
] as const;
const owned = (name: string, ownerId: string | null) => ({
  name,
  ownerId,
  tradesByStage: { live: 1, paper: 0, backtest: 0 },
});

it("says what happens to every strategy's past", () => {
  expect(pastResultsChoices([owned('A', 'b'), owned('B', 'h'), owned('C', null)], 'd', people)).toEqual([
    { value: '', label: 'That of A stays with Bob, and that of B and C moves to Dee' },
    { value: 'stay', label: 'All of it stays with Bob, Head and no owner' },
    { value: 'move', label: 'All of it moves to Dee, since the owner was wrong' },
  ]);
  expect(pastResultsChoices([owned('A', 'b')], 'd', people)[0]).toEqual({ value: 'stay', label: 'It stays with Bob' });
  expect(pastResultsChoices([owned('C', null)], 'd', people)[0]?.value).toBe('move');
});
