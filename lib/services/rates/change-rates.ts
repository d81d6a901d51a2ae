import type { NewRate, RateView, SeriesRates, TakenRates } from '../../contracts/rates';
import type { Write } from '../../db/database';
import { insertRows, rowsOf } from '../../db/sql';
import { DeskError, invalid } from '../../domain/errors';
import { refuseCurrencyName } from '../../domain/money/currency';
import { RATE_RANGE, rateFromPrice, rateToDecimal } from '../../domain/money/rates';
import { authorise, type Actor } from '../../domain/permissions';
import { dayToIso, isoToDay, todayIn, type Day } from '../../domain/time/calendar';
import { daysOf, type Period } from '../../domain/time/period';
import { plural } from '../../domain/wording/format';
import { formatDate } from '../../domain/wording/format-time';
import { signedBy } from '../access/authorship';
import { writeAs } from '../access/write-as';
import { runJob, type Job } from '../jobs/job';
import { readSeries } from '../series/price-series';
import { toRateView } from './list-rates';

const RATE_COLUMNS = ['base', 'currency', 'day', 'rate', 'series', 'authorId', 'author', 'via', 'at'] as const;

interface Pair {
  base: string;
  currency: string;
}

function pairFor({ desk }: Write, currency: string): Pair {
  if (currency === desk.currency)
    throw invalid('currency', `${currency} is the desk's own currency, and needs no rate`);
  refuseCurrencyName(currency);
  return { base: desk.currency, currency };
}

/** Tomorrow is allowed, since it is already today somewhere. */
function refuseFuture({ desk }: Write, day: Day, field: string): void {
  if (day > todayIn(desk.timeZone) + 1)
    throw invalid(field, `a rate cannot be dated after tomorrow, and ${formatDate(dayToIso(day))} is`);
}

function inWords({ base, currency }: Pair, day: Day, rate: string): string {
  return `1 ${currency} = ${rate} ${base} from ${formatDate(dayToIso(day))}`;
}

/** Rates move every converted total, so each change joins the desk's history. `currentRates` looks for it there. */
async function record({ db }: Write, actor: Actor, from: string | null, to: string | null): Promise<void> {
  await db.settingChange.create({ data: { setting: 'rates', from, to, ...signedBy(actor) } });
}

/** It replaces any rate of the same currency and day. */
export async function setRate(actor: Actor, { currency, date, rate }: NewRate): Promise<RateView> {
  authorise(actor, 'manageDesk');
  return writeAs(actor, async (write) => {
    const key = { ...pairFor(write, currency), day: isoToDay(date) };
    refuseFuture(write, key.day, 'date');
    const where = { base_currency_day: key };
    const earlier = await write.db.rate.findUnique({ where });
    const update = { rate: rateToDecimal(rate), series: null, ...signedBy(actor) };
    const saved = await write.db.rate.upsert({ where, update, create: { ...key, ...update } });
    await record(write, actor, earlier && inWords(key, key.day, earlier.rate), inWords(key, key.day, saved.rate));
    return toRateView(saved);
  });
}

export async function removeRates(actor: Actor, currency: string, period: Period): Promise<{ removed: number }> {
  authorise(actor, 'manageDesk');
  return writeAs(actor, async (write) => {
    const { first, last } = daysOf(period);
    const day = { gte: period.from ? first : undefined, lte: period.to ? last : undefined };
    const where = { base: write.desk.currency, currency, day };
    const latest = await write.db.rate.findFirst({ where, orderBy: { day: 'desc' } });
    if (!latest) throw new DeskError('not_found', `There is no such rate for ${currency}.`);
    const { count } = await write.db.rate.deleteMany({ where });
    const others = count > 1 ? `, and ${plural(count - 1, 'earlier rate')}` : '';
    await record(write, actor, inWords(where, latest.day, latest.rate) + others, null);
    return { removed: count };
  });
}

async function saveSeriesRates(actor: Actor, { currency, seriesId, inverted }: SeriesRates): Promise<TakenRates> {
  return writeAs(actor, async (write) => {
    const pair = pairFor(write, currency);
    const { name, values, firstDate, lastDate } = await readSeries(seriesId, write.db);
    const offered = [...values].map(([day, price]) => {
      const rate = rateFromPrice(price, inverted);
      if (rate !== undefined) return { day, rate: rateToDecimal(rate) };
      const problem = `${name} has a price of ${price} on ${formatDate(dayToIso(day))}, and a rate must be ${RATE_RANGE}`;
      throw invalid('seriesId', problem);
    });
    const [first, last] = [isoToDay(firstDate), isoToDay(lastDate)];
    refuseFuture(write, last, 'seriesId');
    const covered = { ...pair, day: { gte: first, lte: last } };
    await write.db.rate.deleteMany({ where: { ...covered, series: { not: null } } });
    const typed = new Set((await write.db.rate.findMany({ where: covered })).map(({ day }) => day));
    const taken = offered.filter(({ day }) => !typed.has(day));
    const source = { ...pair, series: name, ...signedBy(actor) };
    const rows = taken.map((dated) => ({ ...source, ...dated }));
    await insertRows(write.db, rowsOf('Rate', RATE_COLUMNS, rows));
    const quoted = inverted ? `${currency} for 1 ${pair.base}` : `${pair.base} for 1 ${currency}`;
    await record(write, actor, null, `${plural(taken.length, 'rate')} from ${name}, read as ${quoted}`);
    return { taken: taken.length, keptTyped: offered.length - taken.length };
  });
}

export const seriesRatesJob: Job<Parameters<typeof saveSeriesRates>, TakenRates> = {
  name: 'series-rates',
  lane: 'desk',
  run: (input) => saveSeriesRates(...input),
};

/** Copies a series' prices. Over its dates they replace those taken before, but never a typed rate. */
export async function takeSeriesRates(actor: Actor, wanted: SeriesRates): Promise<TakenRates> {
  authorise(actor, 'manageDesk');
  return runJob(seriesRatesJob, [actor, wanted]);
}
