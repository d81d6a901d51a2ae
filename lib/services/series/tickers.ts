import type { PriceSeries, Ticker } from '../../contracts/series';
import { database } from '../../db/database';
import { HOUR_MS } from '../../domain/time/calendar';
import { authorise, type Actor } from '../../domain/permissions';
import { nameKey } from '../../domain/ledger/strategy';
import { earlierAnswer } from '../repeats/earlier-answer';
import { findSeries, saveSeries } from './price-series';

const FRESH_FOR_MS = 12 * HOUR_MS;

/** The only place where Edgebook calls out to the network, and only because someone has asked. */
export async function fetchTicker(
  actor: Actor,
  { symbol, refresh }: Ticker,
  cancelled?: AbortSignal,
): Promise<PriceSeries> {
  authorise(actor, 'keepSeries');
  const earlier = await earlierAnswer<PriceSeries>(actor);
  if (earlier) return earlier;
  const [cached] = await findSeries(database().read, { nameKey: nameKey(symbol) });
  if (cached?.source === 'yahoo' && !refresh && Date.now() - Date.parse(cached.savedAt) < FRESH_FOR_MS) return cached;
  const { fetchPrices } = await import('../../importers/yahoo');
  return saveSeries(actor, symbol, 'yahoo', await fetchPrices(symbol, cancelled));
}
