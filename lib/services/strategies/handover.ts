import type { Write } from '../../db/database';
import type { StrategyRow } from '../../db/desk/strategies';
import { talliesOf } from '../../db/tallies/tallies';
import { earnsResults, pastOwnersAfter, type PastResults } from '../../domain/ledger/tenures';
import { todayIn } from '../../domain/time/calendar';
import { findUsers } from '../access/accounts';

export interface Handover {
  pastOwners: string | null;
  /** A trader's live results go to someone else, which the history must show. */
  takesResults: boolean;
}

/** By id, for those of the strategies that `ownerId` does not own already. */
export async function handoversOf(
  { db, desk }: Write,
  strategies: readonly StrategyRow[],
  ownerId: string | null,
  pastResults: PastResults | undefined,
): Promise<Map<number, Handover>> {
  const handed = strategies.filter((strategy) => strategy.ownerId !== ownerId);
  const people = await findUsers(db);
  const tallies = await talliesOf(
    db,
    handed.map(({ id }) => id),
  );
  const lastTraded = new Map(
    tallies.filter(({ stage }) => stage === 'live').map(({ strategyId, history }) => [strategyId, history.lastDay]),
  );
  const yesterday = todayIn(desk.timeZone) - 1;

  function handoverOf(strategy: StrategyRow): Handover {
    const isEarned = lastTraded.has(strategy.id) && earnsResults(people.find(({ id }) => id === strategy.ownerId));
    const stays = pastResults ? pastResults === 'stay' : isEarned;
    const lastDay = stays ? Math.max(yesterday, lastTraded.get(strategy.id) ?? yesterday) : null;
    return { pastOwners: pastOwnersAfter(strategy, ownerId, lastDay), takesResults: isEarned && !stays };
  }
  return new Map(handed.map((strategy) => [strategy.id, handoverOf(strategy)]));
}
