import type { PriceFileOptions, PriceSeries } from '../../contracts/series';
import { database, type Queries } from '../../db/database';
import { dayToIso, timeToIso, type Day } from '../../domain/time/calendar';
import { DeskError } from '../../domain/errors';
import { authorise, type Actor } from '../../domain/permissions';
import { nameKey } from '../../domain/ledger/strategy';
import { formatCount, plural } from '../../domain/wording/format';
import { readPriceFile, type Prices } from '../../importers/price-file';
import { writeAs } from '../access/write-as';
import { withUpload } from '../import/upload';
import { runJob, type Job } from '../jobs/job';
import { readFileOnce } from '../repeats/earlier-answer';

export const MAX_PRICE_FILE_BYTES = 20 * 1024 * 1024;

/** A shorter reply cannot be joined to what is saved, since each dividend rescales every adjusted close. */
const LEAST_OF_SAVED = 0.9;

export async function findSeries(db: Queries, where: { id?: number; nameKey?: string }): Promise<PriceSeries[]> {
  const rows = await db.priceSeries.findMany({
    where,
    omit: { prices: true, nameKey: true },
    orderBy: { nameKey: 'asc' },
  });
  return rows.map(({ source, firstDay, lastDay, savedAt, ...row }) => ({
    ...row,
    source: source as PriceSeries['source'],
    firstDate: dayToIso(firstDay),
    lastDate: dayToIso(lastDay),
    savedAt: timeToIso(Number(savedAt)),
  }));
}

export function listSeries(): Promise<PriceSeries[]> {
  return findSeries(database().read, {});
}

async function requireSeries(db: Queries, id: number): Promise<PriceSeries> {
  const [series] = await findSeries(db, { id });
  if (!series) throw new DeskError('not_found', 'That price series is no longer saved.');
  return series;
}

export async function readSeries(
  id: number,
  db: Queries = database().read,
): Promise<PriceSeries & Pick<Prices, 'values'>> {
  const series = await requireSeries(db, id);
  const { prices } = await db.priceSeries.findUniqueOrThrow({ where: { id }, select: { prices: true } });
  return { ...series, values: new Map(JSON.parse(prices) as [Day, number][]) };
}

/** Strategies are held against the benchmark, so only a head may alter it. */
function authoriseChange(actor: Actor, series: PriceSeries): void {
  authorise(actor, series.isBenchmark ? 'manageDesk' : 'keepSeries', series);
}

/** Saving under a name in use replaces its prices and keeps its id, so that links to it still work. */
export function saveSeries(
  actor: Actor,
  name: string,
  source: PriceSeries['source'],
  { column, values, missing }: Prices,
): Promise<PriceSeries> {
  return writeAs(actor, async ({ db }) => {
    const where = { nameKey: nameKey(name) };
    const [earlier] = await findSeries(db, where);
    if (earlier?.source === 'file' && source === 'yahoo') {
      throw new DeskError(
        'conflict',
        `symbol: an uploaded series is already named ${earlier.name}. Use it, or remove it first.`,
        { field: 'symbol' },
      );
    }
    // Anyone may bring a ticker up to date, since they have no say in what it holds.
    if (earlier && source === 'file') authoriseChange(actor, earlier);
    if (earlier && source === 'yahoo' && values.size < LEAST_OF_SAVED * earlier.days) {
      const problem = `Yahoo Finance sent only ${plural(values.size, 'day')} of ${name}, so the ${formatCount(earlier.days)} that are saved were kept. Try again later, or remove the series first.`;
      throw new DeskError('unavailable', `symbol: ${problem}`, { field: 'symbol', retryAfterSeconds: 60 });
    }
    const days = [...values.keys()];
    const span = { days: days.length, firstDay: days[0] as Day, lastDay: days.at(-1) as Day };
    const update = { name, source, column, missing, ...span, prices: JSON.stringify([...values]), savedAt: Date.now() };
    const { id } = await db.priceSeries.upsert({
      where,
      update,
      create: { ...update, ...where, ownerId: actor.id },
      select: { id: true },
    });
    return requireSeries(db, id);
  });
}

export const priceFileJob: Job<{ actor: Actor; path: string; options: PriceFileOptions }, PriceSeries> = {
  name: 'price-file',
  lane: 'desk',
  run: ({ actor, path, options: { name, ...styles } }, { isCancelled }) =>
    readFileOnce(actor, path, async (sender) => {
      const prices = await readPriceFile(path, styles);
      if (isCancelled?.()) throw new DeskError('invalid', 'The upload was cancelled, so nothing was saved.');
      return saveSeries(sender, name, 'file', prices);
    }),
};

export async function savePriceFile(
  actor: Actor,
  bytes: AsyncIterable<Uint8Array>,
  options: PriceFileOptions,
  cancelled: AbortSignal,
): Promise<PriceSeries> {
  authorise(actor, 'keepSeries');
  return withUpload(bytes, (path) =>
    runJob(priceFileJob, { actor, path, options }, { isCancelled: () => cancelled.aborted }),
  );
}

export function removeSeries(actor: Actor, id: number): Promise<PriceSeries> {
  return writeAs(actor, async ({ db }) => {
    const series = await requireSeries(db, id);
    authoriseChange(actor, series);
    await db.priceSeries.delete({ where: { id } });
    return series;
  });
}

export async function makeBenchmark(actor: Actor, id: number): Promise<PriceSeries> {
  authorise(actor, 'manageDesk');
  return writeAs(actor, async ({ db }) => {
    await db.priceSeries.updateMany({ data: { isBenchmark: false } });
    await db.priceSeries.updateMany({ where: { id }, data: { isBenchmark: true } });
    return requireSeries(db, id);
  });
}
