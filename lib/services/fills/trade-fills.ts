import type { TradeFill, TradeFills } from '../../contracts/fills';
import { database, type Queries } from '../../db/database';
import { mergedStrategies } from '../../db/desk/merges';
import { readStretch } from '../../db/fills/pages';
import { entriesById } from '../../db/ledger/entries';
import { DeskError } from '../../domain/errors';
import { exactToDecimal, type Exact } from '../../domain/fills/fill';
import type { KeptFill } from '../../domain/fills/kept-fill';
import { matchFills, type Trip } from '../../domain/fills/matcher';
import { idOf, readId } from '../../domain/fills/round-trip';
import { toDecimalOrNull, type Money } from '../../domain/money/money';
import { timeToIso } from '../../domain/time/calendar';
import { runJob, type Job } from '../jobs/job';

const MOST_LISTED = 1000;
const NONE: TradeFills = { fills: [], total: 0, pointValue: null };

interface Part {
  fill: KeptFill;
  quantity: Exact;
  fee: Money | undefined;
}

function toTradeFill({ fill, quantity, fee }: Part): TradeFill {
  return {
    at: timeToIso(fill.at),
    quantity: exactToDecimal(quantity),
    price: exactToDecimal(fill.price),
    fee: toDecimalOrNull(fee ?? null),
    executionId: fill.executionId ?? null,
    isShared: !fill.expiry && quantity !== fill.quantity,
    isExpiry: fill.expiry !== undefined,
  };
}

async function partsIn(
  db: Queries,
  book: { id: number; prefix: string },
  externalId: string,
  from: number,
  until: number,
): Promise<Part[]> {
  const { fills, carried } = await readStretch(db, book.id, from, until);
  const parts = new Map<Trip, Part[]>();
  const { roundTrips } = matchFills(fills, carried, {
    onPart: (trip, fill, quantity, fee) =>
      parts.get(trip)?.push({ fill, quantity, fee }) ?? parts.set(trip, [{ fill, quantity, fee }]),
  });
  const trip = roundTrips.find((each) => idOf(book.prefix, each) === externalId)?.trip;
  if (!trip) return [];
  return trip.openedAt < from ? partsIn(db, book, externalId, trip.openedAt, until) : (parts.get(trip) ?? []);
}

/** Goes by the trade's first version, since a person may have moved it or changed its id. */
async function readTradeFills(db: Queries, tradeId: number): Promise<TradeFills> {
  const [first] = await entriesById(db, [tradeId]);
  if (first?.tradeId !== tradeId) throw new DeskError('not_found', `There is no trade ${tradeId}.`);
  const named = readId(first.externalId);
  if (!named) return NONE;
  const strategyId = (await mergedStrategies(db)).find(({ id }) => id === first.strategyId)?.heirId ?? first.strategyId;
  for (const book of await db.fillBook.findMany({ where: { strategyId, stage: first.stage, prefix: named.prefix } })) {
    const parts = await partsIn(db, book, first.externalId as string, named.closedAt, named.closedAt);
    if (!parts[0]) continue;
    const { cash, multiplier } = parts[0].fill;
    const pointValue = cash === undefined && multiplier !== undefined ? exactToDecimal(multiplier) : null;
    return { fills: parts.slice(0, MOST_LISTED).map(toTradeFill), total: parts.length, pointValue };
  }
  return NONE;
}

/** A job, because a position that was seldom flat may have any number of fills. */
export const tradeFillsJob: Job<number, TradeFills> = {
  name: 'trade-fills',
  lane: 'desk',
  run: (tradeId) => database().snapshot((db) => readTradeFills(db, tradeId)),
};

export function getTradeFills(tradeId: number): Promise<TradeFills> {
  return runJob(tradeFillsJob, tradeId);
}
