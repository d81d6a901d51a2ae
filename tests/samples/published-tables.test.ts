import { expect, test } from 'vitest';
import type { Counts } from '../../lib/stats/beta';
import { fitDeskPrior } from '../../lib/stats/desk-prior';
import { estimate } from '../../lib/stats/posterior';
import { priorAt } from '../../lib/stats/priors';
import { sum } from '../support/method';
import { readTable } from './published-table';

const priorFor = (records: Counts[]) =>
  priorAt(0.5, fitDeskPrior(records.map((each) => ({ ...each, breakEven: 0.5 }))));

test("the desk prior for Tarone's rat tumours is Beta(2.553, 15.433)", () => {
  const rows = readTable('tarone-1982-rats.csv');
  const { a, b } = priorFor(rows.map(({ tumours, rats }) => ({ wins: tumours, losses: rats - tumours })));
  expect(rows).toHaveLength(71);
  expect(a).toBeCloseTo(2.553, 3);
  expect(b).toBeCloseTo(15.433, 3);
});

test("shrinking Efron and Morris's batting averages leaves 0.311 of their squared error", () => {
  const batters = readTable('efron-morris-1975.csv').map((row) => ({
    wins: row.hits,
    losses: row.at_bats - row.hits,
    later: row.rest_avg,
  }));
  const prior = priorFor(batters);
  const shrunk = sum(batters.map((batter) => (estimate(prior, batter, 0.5).mean - batter.later) ** 2));
  const raw = sum(batters.map(({ wins, losses, later }) => (wins / (wins + losses) - later) ** 2));
  expect(shrunk / raw).toBeCloseTo(0.311, 3);
});
