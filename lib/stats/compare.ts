import { mean, probabilityBelow, variance, type Beta } from './beta';
import { density } from './density';
import type { Hurdle } from './hurdle';

/** A belief about a hit rate, and what puts it on one scale with others. */
export type Rival = Beta & Pick<Hurdle, 'breakEven' | 'unevenness'>;

function riskOf({ breakEven, unevenness }: Rival): number {
  return Math.sqrt(unevenness * breakEven * (1 - breakEven));
}

/** What a hit rate earns for a unit of risk. Among even payoffs it orders strategies as their hit rates do. */
export function edgeAt(rival: Rival, rate: number): number {
  return (rate - rival.breakEven) / riskOf(rival);
}

function rateAt(rival: Rival, edge: number): number {
  return rival.breakEven + edge * riskOf(rival);
}

export function edgeDensity(rival: Rival, edge: number): number {
  const rate = rateAt(rival, edge);
  return rate > 0 && rate < 1 ? density(rival, rate) * riskOf(rival) : 0;
}

function chanceOfEdgeBelow(rival: Rival, edge: number): number {
  return probabilityBelow(rival, Math.min(Math.max(rateAt(rival, edge), 0), 1));
}

/** Five-point Gauss-Legendre on [-1, 1], as node and weight. */
const NODES = [
  [-0.906179845938664, 0.236926885056189],
  [-0.538469310105683, 0.478628670499366],
  [0, 0.568888888888889],
  [0.538469310105683, 0.478628670499366],
  [0.906179845938664, 0.236926885056189],
] as const;

const SPREADS = [0, 0.5, 1, 1.5, 2, 3, 4, 5, 6.5, 8, 11, 15, 20, 30].flatMap((z) => [z, -z]);
const NEAR_THE_ENDS = Array.from({ length: 40 }, (_, index) => 2 ** -(index + 1)).flatMap((gap) => [gap, 1 - gap]);

/** Cuts that are fine wherever any of the curves changes, so that a narrow one beside a wide one is not missed. */
function cutsFor(rivals: readonly Rival[]): number[] {
  const cuts = rivals.flatMap((rival) =>
    [...SPREADS.map((z) => mean(rival) + z * Math.sqrt(variance(rival))), ...NEAR_THE_ENDS]
      .filter((rate) => rate > 0 && rate < 1)
      .map((rate) => edgeAt(rival, rate)),
  );
  return [...new Set(cuts)].sort((x, y) => x - y);
}

/** For each, the chance that its edge is the largest of them. By quadrature, so the same every time. */
export function probabilitiesOfBest(rivals: readonly Rival[]): number[] {
  const cuts = cutsFor(rivals);
  const sums = rivals.map(() => 0);
  for (const [index, high] of cuts.entries()) {
    const half = (high - (cuts[index - 1] ?? high)) / 2;
    for (const [node, weight] of NODES) {
      const edge = high - half + node * half;
      const below = rivals.map((rival) => chanceOfEdgeBelow(rival, edge));
      for (const [own, rival] of rivals.entries()) {
        const othersBelow = below.reduce((product, chance, other) => (other === own ? product : product * chance), 1);
        sums[own] = (sums[own] ?? 0) + weight * half * edgeDensity(rival, edge) * othersBelow;
      }
    }
  }
  const total = sums.reduce((sum, chance) => sum + chance, 0);
  return sums.map((chance) => chance / total);
}

export function probabilityOfBeating(one: Rival, other: Rival): number {
  return probabilitiesOfBest([one, other])[0] as number;
}
