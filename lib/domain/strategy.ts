import type { Beta } from '../stats/beta';
import { FLAT_PRIOR, scepticalPrior } from '../stats/priors';
import type { Money } from './money';

export const STATUSES = ['active', 'paused', 'retired'] as const;
export type Status = (typeof STATUSES)[number];

export const PRIORS = ['sceptical', 'flat'] as const;
export type PriorName = (typeof PRIORS)[number];

export const MAX_NAME_LENGTH = 100;

export interface Strategy {
  id: number;
  name: string;
  ownerId: string | null;
  currency: string;
  breakEven: number;
  scratchBand: Money;
  worstDay: Money | null;
  status: Status;
}

/** Names that look the same are the same: case, spacing and Unicode form are ignored. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();
}

export function forEachPrior<T>(breakEven: number, compute: (prior: Beta) => T): Record<PriorName, T> {
  return { flat: compute(FLAT_PRIOR), sceptical: compute(scepticalPrior(breakEven)) };
}
