import { mean, variance, type Beta } from '@/lib/stats/beta';
import { spanOf, type Span } from './axis';

/** In standard deviations: wide enough for the long tail of a record such as 9-1. */
const REACH = 4.5;
const STEPS = 120;
const MARGIN = 0.06;

export function bulkOf(beta: Beta): Span {
  const reach = REACH * Math.sqrt(variance(beta));
  return [Math.max(0, mean(beta) - reach), Math.min(1, mean(beta) + reach)];
}

export function stepsAcross([from, to]: Span): number[] {
  return Array.from({ length: STEPS }, (_, step) => from + ((to - from) * step) / STEPS).concat(to);
}

/** The hit rates that hold nearly all of these curves, with the mark clear of the edge. */
export function windowOn(betas: readonly Beta[], mark: number): Span {
  const bulk = betas.flatMap(bulkOf);
  const [from, to] = spanOf([...bulk, mark]);
  const margin = MARGIN * (to - from);
  return spanOf([from, to, Math.max(0, mark - margin), Math.min(1, mark + margin)]);
}

/** Where to sample. Each curve adds its own steps, since an even grid would miss the spike of a long record. */
export function ratesToSample([from, to]: Span, betas: readonly Beta[], exact: readonly number[]): number[] {
  const rates = new Set([...stepsAcross([from, to]), ...betas.map(bulkOf).flatMap(stepsAcross), ...exact]);
  return [...rates].filter((rate) => rate >= from && rate <= to).sort((left, right) => left - right);
}
