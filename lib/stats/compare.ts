import { mean, probabilityBelow, variance, type Beta } from './beta';
import { density } from './density';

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
function cutsFor(betas: readonly Beta[]): number[] {
  const around = betas.flatMap((beta) => SPREADS.map((z) => mean(beta) + z * Math.sqrt(variance(beta))));
  return [...new Set([...around, ...NEAR_THE_ENDS].filter((cut) => cut > 0 && cut < 1))].sort((x, y) => x - y);
}

/** For each rate, the chance that it is the highest of them. By quadrature, so the same every time. */
export function probabilitiesOfBest(betas: readonly Beta[]): number[] {
  const cuts = cutsFor(betas);
  const sums = betas.map(() => 0);
  for (const [index, high] of cuts.entries()) {
    const half = (high - (cuts[index - 1] ?? high)) / 2;
    for (const [node, weight] of NODES) {
      const rate = high - half + node * half;
      const below = betas.map((beta) => probabilityBelow(beta, rate));
      for (const [own, beta] of betas.entries()) {
        const othersBelow = below.reduce((product, chance, other) => (other === own ? product : product * chance), 1);
        sums[own] = (sums[own] ?? 0) + weight * half * density(beta, rate) * othersBelow;
      }
    }
  }
  const total = sums.reduce((sum, chance) => sum + chance, 0);
  return sums.map((chance) => chance / total);
}

export function probabilityOfBeating(one: Beta, other: Beta): number {
  return probabilitiesOfBest([one, other])[0] as number;
}
