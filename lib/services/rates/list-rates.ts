import type { Currencies, RatePage, RatePageQuery, RateView } from '../../contracts/rates';
import { database } from '../../db/database';
import { readDesk } from '../../db/desk/desk';
import { rateToDecimal } from '../../domain/money/rates';
import { dayToIso, todayIn, type Day } from '../../domain/time/calendar';
import { toSignature } from '../access/authorship';
import { currentState } from '../standings/desk-state';
import { currentRates } from './current-rates';

type StoredRate = Omit<RateView, 'date' | 'via' | 'at'> & { day: Day; via: string; at: bigint };

export function toRateView(row: StoredRate): RateView {
  const { currency, base, day, rate, series } = row;
  return { currency, base, date: dayToIso(day), rate, series, ...toSignature(row) };
}

export async function listCurrencies(): Promise<Currencies> {
  const state = await currentState();
  const { base, dated } = await currentRates(state);
  const today = todayIn(state.desk.timeZone);
  const used = [...state.strategies.values()].map(({ strategy }) => strategy.currency);
  const others = [...new Set([...used, ...dated.keys()])].filter((currency) => currency !== base).sort();
  const currencies = others.map((currency) => {
    const rates = dated.get(currency) ?? [];
    const latest = rates.findLast(({ day }) => day <= today) ?? rates[0];
    return {
      currency,
      strategies: used.filter((each) => each === currency).length,
      rates: rates.length,
      latest: latest ? { date: dayToIso(latest.day), rate: rateToDecimal(latest.rate) } : null,
    };
  });
  return { base, currencies };
}

export async function listRates(currency: string, { limit, offset }: RatePageQuery): Promise<RatePage> {
  const db = database().read;
  const where = { base: (await readDesk(db)).currency, currency };
  const rows = await db.rate.findMany({ where, orderBy: { day: 'desc' }, skip: offset, take: limit });
  return { total: await db.rate.count({ where }), rates: rows.map(toRateView) };
}
