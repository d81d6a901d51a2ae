import { database, type Write } from '../../db/database';
import { pageOfEntries } from '../../db/ledger/entry-pages';
import { DAY_MS, timeToIso } from '../../domain/time/calendar';
import { DeskError } from '../../domain/errors';
import { MACHINE_OWNER, type Actor } from '../../domain/permissions';
import type { Strategy } from '../../domain/ledger/strategy';
import type { Entry, TradeFacts } from '../../domain/ledger/trade';
import { seededRandom } from '../../stats/random';
import { insertUser } from '../access/accounts';
import { correctTrade, voidTrade } from '../trades/amend-trade';
import { withLedger } from '../ledger/draft';
import { logTrade } from '../trades/log-trade';
import { freezeReview } from '../review/reviews';
import { makeBenchmark, saveSeries } from '../series/price-series';
import { addStrategy, changeStrategy } from '../strategies/strategies';
import { DEMO_PEOPLE, DEMO_STRATEGIES } from './catalogue';
import { syntheticMarket } from './synthetic-market';
import { syntheticTrades, toMoney } from './synthetic-trades';

const REVIEW_DAYS_AGO = 5;

interface Seeded {
  people: Record<keyof typeof DEMO_PEOPLE, Actor>;
  strategies: Strategy[];
  trades: TradeFacts[];
}

async function addPeopleAndStrategies(write: Write): Promise<Seeded> {
  const { db, desk } = write;
  if ((await db.user.count()) + (await db.strategy.count()) > 0) {
    throw new DeskError('conflict', `${database().description} holds a real desk, so the demo will not use it.`);
  }
  await db.desk.update({ where: { id: desk.id }, data: { name: 'Demo desk', synthetic: true } });
  const seeded = { people: {}, strategies: [], trades: [] } as unknown as Seeded;
  for (const [key, person] of Object.entries(DEMO_PEOPLE)) {
    seeded.people[key as keyof Seeded['people']] = { ...(await insertUser(db, person)), via: 'browser' };
  }
  for (const [index, { name, currency, breakEven, owner, symbol, spells, worstDay }] of DEMO_STRATEGIES.entries()) {
    const settings = {
      name,
      currency,
      breakEven,
      ownerId: seeded.people[owner].id,
      worstDay: worstDay ? toMoney(worstDay) : null,
    };
    const strategy = await addStrategy(write, MACHINE_OWNER, settings);
    const random = seededRandom(index + 1);
    seeded.strategies.push(strategy);
    seeded.trades.push(...spells.flatMap((spell) => syntheticTrades(strategy.id, symbol, spell, random)));
  }
  return seeded;
}

function store({ trades }: Seeded, wanted: (trade: TradeFacts) => boolean): Promise<void> {
  return database().write((write) =>
    withLedger(write, async (ledger) => {
      const postings = trades.filter(wanted).map((add) => ({ add }));
      await ledger.post({ actor: MACHINE_OWNER, kind: 'import', reason: 'Synthetic demo data' }, postings);
    }),
  );
}

function idOf({ strategies }: Seeded, wanted: string): number {
  return strategies.find(({ name }) => name === wanted)?.id ?? 0;
}

/** Gives the review something to find: a loss made a win, a void, a late entry and two decisions. */
async function actOutAWeek(seeded: Seeded): Promise<void> {
  const { people } = seeded;
  const oldLossOf = async (name: string): Promise<Entry> => {
    const entries = await pageOfEntries(
      database().read,
      { strategyId: idOf(seeded, name), stage: 'live' },
      { show: 'current', order: 'newest', limit: 40 },
    );
    return entries.findLast(({ pnl }) => pnl !== null && pnl < 0n) as Entry;
  };
  const [mistyped, doubled] = [await oldLossOf('Coin C'), await oldLossOf('Pairs')];
  await correctTrade(people.equities, mistyped.id, {
    revision: mistyped.id,
    pnl: -(mistyped.pnl ?? 0n),
    reason: 'Typed the wrong sign',
  });
  await voidTrade(people.equities, doubled.id, { revision: doubled.id, reason: 'Logged twice' });
  await logTrade(people.macro, {
    strategy: 'Bund curve',
    stage: 'live',
    pnl: toMoney(-612.4),
    closedAt: timeToIso(Date.now() - 12 * DAY_MS),
  });
  for (const { name, decision } of DEMO_STRATEGIES)
    if (decision) await changeStrategy(people.head, idOf(seeded, name), decision);
}

export async function seedDemoDesk(): Promise<void> {
  const seeded = await database().write(addPeopleAndStrategies);
  const reviewedAt = (Math.floor(Date.now() / DAY_MS) - REVIEW_DAYS_AGO) * DAY_MS + DAY_MS - 1000;
  await store(seeded, ({ closedAt }) => closedAt <= reviewedAt);
  await freezeReview(seeded.people.head, { note: 'A synthetic review of a synthetic desk.' }, reviewedAt);
  await store(seeded, ({ closedAt }) => closedAt > reviewedAt);
  await actOutAWeek(seeded);
  const follower = seeded.trades.filter(({ strategyId }) => strategyId === idOf(seeded, 'Short index puts'));
  const market = await saveSeries(
    seeded.people.head,
    'Synthetic market',
    'file',
    syntheticMarket(follower, seededRandom(0)),
  );
  await makeBenchmark(seeded.people.head, market.id);
}
