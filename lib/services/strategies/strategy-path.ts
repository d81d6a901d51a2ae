import type { Path, RecordQuery } from '../../contracts/standings';
import { database, type Queries } from '../../db/database';
import { readDesk } from '../../db/desk/desk';
import { dayTalliesOf } from '../../db/tallies/tallies';
import { calendarOf, dayToIso, timeToIso, type Day } from '../../domain/time/calendar';
import { hurdleOf, NAMED_PRIORS } from '../../domain/judging/hurdle';
import { toDecimal } from '../../domain/money/money';
import { spanOf, within, type Period } from '../../domain/time/period';
import type { PriorName } from '../../domain/ledger/strategy';
import { addTo, countPosition, countTrade, emptyTally, type Tally } from '../../domain/tallies/tally';
import { mapInTurns } from '../../domain/turns';
import { estimateAgainst } from '../../stats/edge';
import type { Hurdle } from '../../stats/hurdle';
import { withInterval } from '../../stats/posterior';
import { walkRecord, type Walk } from '../ledger/walk';
import { requireStrategy } from './strategy-view';

const MAX_POINTS = 400;
/** Past this a record is drawn from its days, provided that there are enough to give a line its shape. */
const MAX_TRADES_TO_WALK = 2000;
const MIN_DAYS_TO_DRAW = 50;

/** The running totals at some point in a record. */
type Moment = Tally & { day: Day; lastClosedAt: number };
type Point = Path['points'][number];

async function momentsByTrade(db: Queries, walk: Walk, period: Period, every: number): Promise<Moment[]> {
  const { timeZone } = await readDesk(db);
  const calendar = calendarOf(timeZone);
  const sums = emptyTally();
  const moments: Moment[] = [];
  const momentAt = (closedAt: number): Moment => ({
    ...sums,
    day: calendar.dayOf(closedAt),
    lastClosedAt: closedAt,
  });
  let lastClosedAt = 0;
  for await (const steps of walkRecord(db, { ...walk, span: spanOf(period, timeZone) })) {
    for (const { trade, position } of steps) {
      countTrade(sums, trade, 1);
      if (position) countPosition(sums, position, 1);
      lastClosedAt = trade.closedAt;
      if (sums.trades % every === 0) moments.push(momentAt(lastClosedAt));
    }
  }
  if (sums.trades % every > 0) moments.push(momentAt(lastClosedAt));
  return moments;
}

function runningTotals(days: readonly Moment[]): Promise<Moment[]> {
  const sum = emptyTally();
  return mapInTurns(days, (tally) => {
    addTo(sum, tally);
    return { ...sum, day: tally.day, lastClosedAt: tally.lastClosedAt };
  });
}

/** Evenly spaced, and always with the first and the last. */
function thinned<T>(items: readonly T[]): readonly T[] {
  if (items.length <= MAX_POINTS) return items;
  return Array.from(
    { length: MAX_POINTS },
    (_, index) => items[Math.round((index * (items.length - 1)) / (MAX_POINTS - 1))] as T,
  );
}

function toPoint(moment: Moment, hurdle: Hurdle): Point {
  const under = (prior: PriorName): Point[PriorName] => {
    const { mean, low, high, pEdge } = withInterval(estimateAgainst(NAMED_PRIORS[prior], moment, hurdle));
    return { mean, low, high, pEdge };
  };
  return {
    decided: moment.wins + moment.losses,
    wins: moment.wins,
    date: dayToIso(moment.day),
    breakEven: hurdle.breakEven,
    flat: under('flat'),
    sceptical: under('sceptical'),
  };
}

export async function getPath(strategyId: number, { stage, breakEven: view, ...period }: RecordQuery): Promise<Path> {
  const db = database().read;
  const strategy = await requireStrategy(db, strategyId);
  const byDay = await runningTotals(within(period, await dayTalliesOf(db, { strategyId, stage })));
  const trades = byDay.at(-1)?.trades ?? 0;
  const resolution = trades > MAX_TRADES_TO_WALK && byDay.length >= MIN_DAYS_TO_DRAW ? 'day' : 'trade';
  const moments =
    resolution === 'day'
      ? byDay
      : await momentsByTrade(db, { strategy, stage }, period, Math.ceil(trades / MAX_TRADES_TO_WALK) || 1);

  const decidedAt = (index: number): number => (moments[index]?.wins ?? 0) + (moments[index]?.losses ?? 0);
  const deciding = moments.filter((_, index) => decidedAt(index) > decidedAt(index - 1));
  const priced = moments.filter((moment) => moment.trades > moment.unpriced);
  // Break-even is taken from the day's end, so that it does not jump with each of a day's trades.
  const dayEnds = new Map(byDay.map((dayEnd) => [dayEnd.day, dayEnd]));
  const hurdleAt = (moment: Moment): Hurdle => ({
    ...hurdleOf(dayEnds.get(moment.day) ?? moment, strategy, view),
    cap: hurdleOf(moment, strategy, view).cap,
  });
  return {
    resolution,
    points: await mapInTurns(thinned(deciding), (moment) => toPoint(moment, hurdleAt(moment))),
    pnl: await mapInTurns(thinned(priced), (moment) => ({
      trades: moment.trades,
      date: dayToIso(moment.day),
      at: timeToIso(moment.lastClosedAt),
      total: toDecimal(moment.netPnl),
    })),
  };
}
