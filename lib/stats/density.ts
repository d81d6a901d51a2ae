import betaln from '@stdlib/math-base-special-betaln';
import type { Beta } from './beta';
import { lnKernel } from './kernel';

export function density(beta: Beta, rate: number): number {
  return Math.exp(lnKernel(beta, rate) - betaln(beta.a, beta.b));
}
