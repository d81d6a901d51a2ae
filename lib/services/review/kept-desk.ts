import { keptSizesSchema, keptTotalsSchema, type KeptSizes, type KeptTotals } from '../../contracts/kept-desk';
import type { FrozenReview } from '../../contracts/reviews';
import type { ReviewRow } from '../../db/database';
import { mapInTurns } from '../../domain/turns';
import { getSizing } from '../sizing/sizing';
import { getSummary } from '../totals/summary';

export async function totalsToKeep(): Promise<KeptTotals> {
  return keptTotalsSchema.parse({ version: 1, ...(await getSummary({ stage: 'live' })) });
}

export async function sizesToKeep(): Promise<KeptSizes> {
  const { currency, strategies } = await getSizing();
  const row = keptSizesSchema.shape.strategies.element;
  return { version: 1, currency, strategies: await mapInTurns(strategies, (sized) => row.parse(sized)) };
}

export function deskKeptIn({ totals, sizes }: ReviewRow): Pick<FrozenReview, 'totals' | 'sizes'> {
  return {
    totals: totals === null ? null : keptTotalsSchema.parse(JSON.parse(totals)),
    sizes: sizes === null ? null : keptSizesSchema.parse(JSON.parse(sizes)),
  };
}
