import type { Comovement, ComovementQuery } from '../../contracts/series';
import { database } from '../../db/database';
import { dayTalliesOf } from '../../db/tallies/tallies';
import { pairUp, type DailySeries } from '../../domain/series/daily-series';
import { DeskError, invalid, isDeskError } from '../../domain/errors';
import { toApproximate } from '../../domain/money/money';
import type { Stage } from '../../domain/ledger/trade';
import { jointsOf, reverseByBayes, sharesOf } from '../../stats/comovement';
import { requireStrategy } from '../strategies/strategy-view';
import { readSeries } from './price-series';

export type Compared = DailySeries & { column: string | null };

export function comovementOf(
  a: Compared,
  b: Compared,
  { lag, from, to }: Pick<ComovementQuery, 'lag' | 'from' | 'to'>,
): Comovement {
  const pairing = pairUp(a, b, { from, to }, lag);
  const shares = sharesOf(pairing);
  const joints = jointsOf(shares);
  return {
    a: { name: a.name, column: a.column },
    b: { name: b.name, column: b.column },
    lag,
    ...pairing,
    pAUp: shares.aUp?.p ?? null,
    pAUpGivenBUp: shares.aUpGivenBUp?.p ?? null,
    byBayes: reverseByBayes(joints),
    joints,
    shares,
  };
}

async function dailyPnl(field: string, strategyId: number, stage: Stage): Promise<Compared> {
  const db = database().read;
  const { name } = await requireStrategy(db, strategyId);
  const days = (await dayTalliesOf(db, { strategyId, stage })).filter(({ trades, unpriced }) => trades > unpriced);
  if (days.length === 0) throw invalid(field, `${name} has no ${stage} trade with an amount, so it has no daily P&L`);
  return {
    name,
    kind: 'pnl',
    column: null,
    values: new Map(days.map(({ day, netPnl }) => [day, toApproximate(netPnl)])),
  };
}

/** Saved prices, from a file or a ticker. */
export async function savedPrices(id: number): Promise<Compared> {
  return { ...(await readSeries(id)), kind: 'price' };
}

export async function getComovement(query: ComovementQuery): Promise<Comovement> {
  const load = (field: 'a' | 'b'): Promise<Compared> => {
    const [kind, id] = query[field].split(':');
    const loading = kind === 'strategy' ? dailyPnl(field, Number(id), query.stage) : savedPrices(Number(id));
    return loading.catch((error: unknown) => {
      if (!isDeskError(error) || error.code !== 'not_found') throw error;
      throw new DeskError('not_found', `Series ${field.toUpperCase()} is no longer on this desk. Choose another.`);
    });
  };
  return comovementOf(await load('a'), await load('b'), query);
}
