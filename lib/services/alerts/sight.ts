import { database } from '../../db/database';
import { dayTalliesAt } from '../../db/tallies/tallies';
import { lossesTurned } from '../../domain/alerts/alert-words';
import { NEWS_DAYS, type LosingDay, type Raised, type Seen, type Sighting } from '../../domain/alerts/sighting';
import { causesOf } from '../../domain/judging/flags';
import { larger } from '../../domain/money/money';
import type { Day } from '../../domain/time/calendar';
import type { History } from '../../domain/tallies/history';
import { daysOf } from '../../domain/time/period';
import type { StrategyRecords } from '../standings/strategy-records';

export interface Look {
  timeZone: string;
  today: Day;
  /** The day of the previous look, which is long ago if no server has run since. */
  since: Day;
  /** The strategies whose live trades have been amended since the watch last stored anything. */
  amended: ReadonlySet<number>;
}

async function daysWorseThan(worstDay: bigint, strategyId: number, first: Day, last: Day): Promise<LosingDay[]> {
  const wanted = Array.from({ length: last - first + 1 }, (_, at) => ({
    strategyId,
    stage: 'live' as const,
    day: first + at,
  }));
  return (await dayTalliesAt(database().read, wanted))
    .map(([, { lastClosedAt, netPnl }]) => ({ at: lastClosedAt, amount: -netPnl }))
    .filter(({ amount }) => amount > worstDay)
    .sort((x, y) => x.at - y.at);
}

/** The record's days are read only for a fall that is deeper than the one already seen. */
async function hasDipped(
  records: StrategyRecords,
  { drawdown, maxDrawdown }: History,
  first: Day,
  was?: Seen,
): Promise<boolean> {
  const limit = records.strategy.drawdownLimit;
  if (limit === null || drawdown > limit || maxDrawdown <= larger(limit, BigInt(was?.deepest ?? 0))) return false;
  const earlier = await records.over('live', { ...daysOf({}), last: first - 1 }, 'own');
  return maxDrawdown > earlier.summary.history.maxDrawdown;
}

export async function amendedAfter(changeId: number): Promise<Set<number>> {
  const where = { changeId: { gt: changeId }, stage: 'live', reversedId: { not: null } };
  const effects = await database().read.effect.groupBy({ by: ['strategyId'], where });
  return new Set(effects.map(({ strategyId }) => strategyId));
}

/** Undefined if the strategy has no live trades. The figures are the leaderboard's, so they are worked out only once. */
export async function sight(records: StrategyRecords, look: Look, was?: Seen): Promise<Sighting | undefined> {
  const { timeZone, today, since, amended } = look;
  const { strategy, tallies } = records;
  if (!tallies.live) return undefined;
  const assessment = await records.over('live', daysOf({}), 'own');
  const flags = assessment.flags(today);
  const newsFrom = since - NEWS_DAYS + 1;
  const badDays = flags.includes('worse-than-declared')
    ? await daysWorseThan(strategy.worstDay ?? 0n, strategy.id, newsFrom, tallies.live.history.lastDay)
    : [];
  return {
    strategy,
    record: tallies.live,
    judgement: assessment.judgement,
    flags,
    causes: causesOf({ strategy, stage: 'live', records: tallies, today: since }),
    badDays,
    hasFallenSilent: since < today && flags.includes('gone-quiet') && !assessment.flags(since).includes('gone-quiet'),
    hasDipped: await hasDipped(records, tallies.live.history, newsFrom, was),
    wasAmended: amended.has(strategy.id),
    timeZone,
    today,
    newsFrom,
  };
}

/** An alert for each change in a range, and each live record in which it turned losses into wins. */
export async function lossesTurnedIn(changeId: { gt: number; lte: number }): Promise<Raised[]> {
  const effects = await database().read.effect.findMany({
    where: { changeId, lossesTurned: { gt: 0 } },
    include: { change: true, strategy: true },
    orderBy: { changeId: 'asc' },
  });
  return effects.map((effect) => lossesTurned(effect.strategy, effect.lossesTurned, effect.change));
}
