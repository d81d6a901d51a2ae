import { database, perDatabase } from '../../db/database';
import { deskSettingsStamp, ratesAfter, type RateRow } from '../../db/desk/rates';
import { readRate, Rates, type DatedRate, type Rate } from '../../domain/money/rates';
import { giveWay } from '../../domain/turns';
import type { DeskState } from '../standings/desk-state';

const RATES_A_PAGE = 500;
const BEFORE_ALL = { currency: '', day: 0 };

const cache = perDatabase<{ known?: { state: DeskState; stamp: string; rates: Rates } }>('rates', () => ({}));

async function readRates(base: string): Promise<Rates> {
  const dated = new Map<string, DatedRate[]>();
  let after: Omit<RateRow, 'rate'> | undefined = BEFORE_ALL;
  while (after) {
    const page = await ratesAfter(database().read, base, after, RATES_A_PAGE);
    for (const { currency, day, rate } of page) {
      if (!dated.has(currency)) dated.set(currency, []);
      dated.get(currency)?.push({ day, rate: readRate(rate) as Rate });
    }
    // A page that is not full is the last.
    after = page[RATES_A_PAGE - 1];
    await giveWay();
  }
  return new Rates(base, dated);
}

/** The rates into the desk's currency. It is the same object until one of the desk's settings or rates changes. */
export async function currentRates(state: DeskState): Promise<Rates> {
  const cached = cache();
  const { known } = cached;
  if (known?.state === state) return known.rates;
  // The stamp is read before the rates, so that one written in between is read again next time.
  const stamp = `${state.desk.currency} ${await deskSettingsStamp(database().read)}`;
  const rates = known?.stamp === stamp ? known.rates : await readRates(state.desk.currency);
  cached.known = { state, stamp, rates };
  return rates;
}
