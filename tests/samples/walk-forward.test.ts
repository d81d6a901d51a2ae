import { expect, test } from 'vitest';
import { judge } from '../../lib/domain/judging/verdict';
import { holdsOn, rangeUnder } from '../../lib/domain/sizing/holds';
import { seededRandom, shuffled, type Random } from '../../lib/stats/random';
import { suggestSizes } from '../../lib/stats/sizing/suggest';
import { sum } from '../support/method';
import { criteria, recordOf } from '../unit/records';
import { readTable } from './published-table';

// Monthly returns from Chen and Zimmermann's Open Source Cross-Sectional Asset Pricing. A month stands for a day.
const months = readTable('published-strategies.csv');
const published = Object.keys(months[0])
  .filter((name) => name !== 'date')
  .map((name) => months.map((month) => month[name]));

const [DESKS, STRATEGIES, SHORTEST, LONGEST, AHEAD] = [400, 20, 31, 300, 36];

/** Twenty strategies on one date, each with a record of its own length and the months that followed. */
function drawDesk(random: Random, reversed: number) {
  const between = (least: number, most: number) => least + Math.floor(random() * (most - least + 1));
  const now = between(LONGEST, months.length - AHEAD);
  const desk = [];
  for (const returns of shuffled(published, random)) {
    const known = returns.slice(now - between(SHORTEST, LONGEST), now + AHEAD);
    if (known.some(Number.isNaN)) continue;
    const signed = random() < reversed ? known.map((month) => -month) : known;
    if (desk.push({ past: signed.slice(0, -AHEAD), future: signed.slice(-AHEAD) }) === STRATEGIES) break;
  }
  return desk;
}
type Desk = ReturnType<typeof drawDesk>;

function suggested(desk: Desk) {
  const candidates = desk.map(({ past }) => {
    const worstDay = -Math.min(...past);
    const judgement = judge(recordOf(past), criteria(worstDay));
    const pnl = new Float64Array(LONGEST);
    pnl.set(past, LONGEST - past.length);
    return { pnl, worstDay, ...rangeUnder(holdsOn({ ...judgement, hasWorstDay: true, unpriced: 0, flags: [] })) };
  });
  return suggestSizes(candidates).suggestions.map(({ size }) => size);
}

function byHitRate(desk: Desk) {
  const rates = desk.map(({ past }) => past.filter((month) => month > 0).length / past.length);
  const middle = rates.toSorted((x, y) => x - y)[STRATEGIES / 2];
  return rates.map((rate) => (rate >= middle ? 2 : 0.5));
}

const mean = (values: number[]) => sum(values) / values.length;

function sharpeAhead(desk: Desk, sizes: number[]) {
  const totals = desk[0].future.map((_, month) => sum(desk.map(({ future }, at) => sizes[at] * future[month])));
  const average = mean(totals);
  return (Math.sqrt(12) * average) / Math.sqrt(sum(totals.map((total) => (total - average) ** 2)) / (AHEAD - 1));
}

// The expected figures are from a separate study of other random desks. How well a desk does depends on how it is
// drawn, so only the gain from sizing is compared.
test.each([
  { name: 'as published', reversed: 0, asIs: 1.92, sized: 2.26, better: 0.75 },
  { name: 'with losers among them', reversed: 0.3, asIs: 0.89, sized: 1.57, better: 0.88 },
])('suggested sizes do better over the next three years, $name', (expected) => {
  const random = seededRandom(2022);
  const scores = Array.from({ length: DESKS }, () => {
    const desk = drawDesk(random, expected.reversed);
    expect(desk).toHaveLength(STRATEGIES);
    return [desk.map(() => 1), byHitRate(desk), suggested(desk)].map((sizes) => sharpeAhead(desk, sizes));
  });
  const [asIs, hitRate, sized] = [0, 1, 2].map((rule) => mean(scores.map((score) => score[rule])));
  const better = mean(scores.map(([left, , changed]) => Number(changed > left)));
  console.info({ reversed: expected.reversed, asIs, hitRate, sized, better });

  expect(sized).toBeGreaterThan(hitRate);
  expect(Math.abs(sized - asIs - (expected.sized - expected.asIs))).toBeLessThan(0.15);
  expect(Math.abs(better - expected.better)).toBeLessThan(0.08);
});
