import { keptSizesSchema, keptTotalsSchema, type KeptSizes, type KeptTotals } from '../../contracts/kept-desk';
import type { FrozenReview } from '../../contracts/reviews';
import type { ReviewRow } from '../../db/database';
import { reasonInFull } from '../../domain/sizing/size-words';
import { mapInTurns } from '../../domain/turns';
import { currentRates } from '../rates/current-rates';
import { getSizing } from '../sizing/sizing';
import { currentState } from '../standings/desk-state';
import { getSummary } from '../totals/summary';
import { toKeptRates, type KeptRates } from './revalued';

export async function totalsToKeep(): Promise<KeptTotals & { rates: KeptRates }> {
  const totals = keptTotalsSchema.parse({ version: 1, ...(await getSummary({ stage: 'live' })) });
  return { ...totals, rates: await toKeptRates(await currentRates(await currentState())) };
}

export async function sizesToKeep(): Promise<KeptSizes> {
  const { currency, strategies } = await getSizing();
  const row = keptSizesSchema.shape.strategies.element;
  return {
    version: 1,
    currency,
    strategies: await mapInTurns(strategies, (sized) => row.parse({ ...sized, reason: reasonInFull(sized) })),
  };
}

export function deskKeptIn({ totals, sizes }: ReviewRow): Pick<FrozenReview, 'totals' | 'sizes'> {
  return {
    totals: totals === null ? null : keptTotalsSchema.parse(JSON.parse(totals)),
    sizes: sizes === null ? null : keptSizesSchema.parse(JSON.parse(sizes)),
  };
}
