import { newRateSchema } from '../../contracts/rates';
import { database, type Write } from '../../db/database';
import { DAY_MS, timeToIso } from '../../domain/time/calendar';
import { DeskError } from '../../domain/errors';
import { MACHINE_OWNER } from '../../domain/permissions';
import type { TradeFacts } from '../../domain/ledger/trade';
import { seededRandom } from '../../stats/random';
import { insertUser } from '../access/accounts';
import { lookout } from '../alerts/lookout';
import { groupStrategies } from '../families/change-family';
import { withLedger } from '../ledger/draft';
import { setRate } from '../rates/change-rates';
import { freezeReview } from '../review/reviews';
import { makeBenchmark, saveSeries } from '../series/price-series';
import { addStrategy } from '../strategies/strategies';
import { DEMO_FAMILY, DEMO_PEOPLE, DEMO_RATES, DEMO_STRATEGIES } from './catalogue';
import { actOutAWeek } from './last-week';
import { idOf, type Seeded } from './seeded';
import { syntheticMarket } from './synthetic-market';
import { syntheticTrades, toWholeCents } from './synthetic-trades';

const REVIEW_DAYS_AGO = 5;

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
  for (const demo of DEMO_STRATEGIES) {
    const { name, currency, breakEven, owner, symbol, spells, worstDay, drawdownLimit } = demo;
    const settings = {
      name,
      currency,
      breakEven,
      ownerId: seeded.people[owner].id,
      worstDay: worstDay ? toWholeCents(worstDay) : null,
      drawdownLimit: drawdownLimit ? toWholeCents(drawdownLimit) : null,
    };
    const strategy = await addStrategy(write, MACHINE_OWNER, settings);
    const random = seededRandom(DEMO_STRATEGIES.findIndex((each) => each.name === (demo.movesWith ?? name)) + 1);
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

async function setRates({ people }: Seeded): Promise<void> {
  for (const { currency, daysAgo, rate } of DEMO_RATES) {
    const date = timeToIso(Date.now() - daysAgo * DAY_MS).slice(0, 10);
    await setRate(people.head, newRateSchema.parse({ currency, date, rate }));
  }
}

export async function seedDemoDesk(): Promise<void> {
  const seeded = await database().write(addPeopleAndStrategies);
  const reviewedAt = (Math.floor(Date.now() / DAY_MS) - REVIEW_DAYS_AGO) * DAY_MS + DAY_MS - 1000;
  await setRates(seeded);
  const ids = DEMO_STRATEGIES.filter(({ isVariant }) => isVariant).map(({ name }) => idOf(seeded, name));
  await groupStrategies(seeded.people.head, { ...DEMO_FAMILY, ids });
  await lookout().afterSilently(() => store(seeded, ({ closedAt }) => closedAt <= reviewedAt));
  await freezeReview(seeded.people.head, { note: 'A synthetic review of a synthetic desk.' }, reviewedAt);
  await store(seeded, ({ closedAt }) => closedAt > reviewedAt);
  await actOutAWeek(seeded);
  await lookout().look();
  const follower = seeded.trades.filter(({ strategyId }) => strategyId === idOf(seeded, 'Short index puts'));
  const market = await saveSeries(
    seeded.people.head,
    'Synthetic market',
    'file',
    syntheticMarket(follower, seededRandom(0)),
  );
  await makeBenchmark(seeded.people.head, market.id);
}
