import type { Beta, Counts, Interval } from './beta';
import { firstPassing } from './search';

// The grid runs over log odds, where a density that is infinite at 0 or 1 becomes a tail like any other.

/** A prior of any shape: its log density up to a constant, and the rates at which it has corners. */
interface Shape {
  lnDensity(rate: number, lnRate: number, lnRest: number): number;
  corners: readonly number[];
}

export interface CurvePoint {
  rate: number;
  density: number;
}

interface GridPosterior extends Interval {
  mean: number;
  variance: number;
  pEdge: number;
  curve: CurvePoint[];
}

export function betaShape({ a, b }: Beta): Shape {
  return { lnDensity: (_, lnRate, lnRest) => (a - 1) * lnRate + (b - 1) * lnRest, corners: [] };
}

/** Straight lines between points in order of rate, and zero outside them. */
export function drawnShape(points: readonly CurvePoint[]): Shape {
  const lnDensity = (rate: number): number => {
    const index = firstPassing((at) => (points[at] as CurvePoint).rate >= rate, 0, points.length - 1) ?? points.length;
    const [left, right] = [points[index - 1], points[index]];
    if (!left || !right) return Math.log(right?.rate === rate ? right.density : 0);
    return Math.log(
      (left.density * (right.rate - rate) + right.density * (rate - left.rate)) / (right.rate - left.rate),
    );
  };
  // Midpoints too, so that a narrow stretch cannot be missed for the rounding of its ends.
  return {
    lnDensity,
    corners: points.flatMap(({ rate }, index) => [rate, (rate + (points[index - 1]?.rate ?? rate)) / 2]),
  };
}

interface Node {
  odds: number;
  lnMass: number;
}

const MAX_CELL_SHARE = 1 / 2000;
const NEGLIGIBLE_SHARE = 1e-8;
const MAX_LN_STEP = 0.05;
const MAX_ROUNDS = 80;
const CURVE_POINTS = 200;

const logOdds = (rate: number): number => Math.log(rate) - Math.log1p(-rate);
const lnRateAt = (odds: number): number => Math.min(odds, 0) - Math.log1p(Math.exp(-Math.abs(odds)));
const rateAt = (odds: number): number => Math.exp(lnRateAt(odds));

const FIRST_CUTS = Array.from({ length: 201 }, (_, index) => Math.sinh((index - 100) / 11));

/** Each cell's mass by the trapezium rule, scaled so that the highest node is 1. */
function cellsOf(nodes: readonly Node[]): { heights: number[]; masses: number[]; total: number } {
  const peak = nodes.reduce((highest, { lnMass }) => Math.max(highest, lnMass), -Infinity);
  const heights = nodes.map(({ lnMass }) => Math.exp(lnMass - peak));
  const masses = nodes
    .slice(1)
    .map(
      ({ odds }, index) =>
        ((odds - (nodes[index] as Node).odds) * ((heights[index] as number) + (heights[index + 1] as number))) / 2,
    );
  return { heights, masses, total: masses.reduce((sum, mass) => sum + mass, 0) };
}

/** Halves every cell that holds much of the mass, or some of it on a steep slope, until none does. */
function refine(nodeAt: (odds: number) => Node, cuts: readonly number[]): Node[] {
  let nodes = [...new Set(cuts.filter(Number.isFinite))].sort((x, y) => x - y).map(nodeAt);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const { masses, total } = cellsOf(nodes);
    const finer: Node[] = [];
    for (const [index, left] of nodes.entries()) {
      finer.push(left);
      const [right, share] = [nodes[index + 1], (masses[index] ?? 0) / total];
      if (!right || share < NEGLIGIBLE_SHARE) continue;
      if (share > MAX_CELL_SHARE || Math.abs(right.lnMass - left.lnMass) > MAX_LN_STEP)
        finer.push(nodeAt((left.odds + right.odds) / 2));
    }
    if (finer.length === nodes.length) break;
    nodes = finer;
  }
  return nodes;
}

/** Prior times likelihood, normalised. It works in logs, since the plain product underflows near 1,080 trades. */
export function solveOnGrid(prior: Shape, { wins, losses }: Counts, breakEven: number): GridPosterior {
  const nodeAt = (odds: number): Node => {
    const [lnRate, lnRest] = [lnRateAt(odds), lnRateAt(-odds)];
    // The extra one on each count is the change of variable from rate to log odds.
    return {
      odds,
      lnMass: prior.lnDensity(Math.exp(lnRate), lnRate, lnRest) + (wins + 1) * lnRate + (losses + 1) * lnRest,
    };
  };
  const nodes = refine(nodeAt, [...FIRST_CUTS, ...[...prior.corners, breakEven, wins / (wins + losses)].map(logOdds)]);
  const { heights, masses, total } = cellsOf(nodes);
  const oddsAt = (index: number): number => (nodes[index] as Node).odds;
  const expected = (value: (odds: number) => number): number =>
    masses.reduce((sum, mass, index) => sum + mass * value((oddsAt(index) + oddsAt(index + 1)) / 2), 0) / total;

  function quantile(probability: number): number {
    let rest = probability * total;
    const index = masses.findIndex((mass) => (rest -= mass) <= 0);
    return rateAt(oddsAt(index + 1) + (rest / (masses[index] as number)) * (oddsAt(index + 1) - oddsAt(index)));
  }

  const [from, to] = [Math.max(quantile(1e-5), 1e-9), Math.min(quantile(1 - 1e-5), 1 - 1e-9)];
  const peak = (nodes[heights.indexOf(1)] as Node).lnMass;
  const evenly = Array.from({ length: CURVE_POINTS + 1 }, (_, index) => from + ((to - from) * index) / CURVE_POINTS);
  const curve = [...new Set([...evenly, ...prior.corners.filter((rate) => rate > from && rate < to)])]
    .sort((x, y) => x - y)
    .map((rate) => ({ rate, density: Math.exp(nodeAt(logOdds(rate)).lnMass - peak) / (total * rate * (1 - rate)) }));

  const mean = expected(rateAt);
  const pEdge = Math.min(
    1,
    expected((odds) => Number(odds > logOdds(breakEven))),
  );
  return {
    mean,
    variance: expected((odds) => (rateAt(odds) - mean) ** 2),
    low: quantile(0.025),
    high: quantile(0.975),
    pEdge,
    curve,
  };
}
