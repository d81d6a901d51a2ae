import type { Write } from '../../db/database';
import { insertDecisions } from '../../db/desk/decision-rows';
import type { StrategyRow } from '../../db/desk/strategies';
import { talliesOf } from '../../db/tallies/tallies';
import type { Actor } from '../../domain/permissions';
import { allOf } from '../../domain/tallies/selection';
import { todayIn } from '../../domain/time/calendar';
import { signedBy } from '../access/authorship';
import { Assessment } from '../standings/assessment';
import { toKept } from './kept';

/**
 * A merge ends a live record, so the decision log keeps its figures. Call it before the trades move.
 * It reads this strategy alone, since a merge runs on a thread that holds no leaderboard, and so keeps no rank.
 */
export async function recordMergeDecision(
  { db, desk }: Write,
  actor: Actor,
  [source, target]: readonly [StrategyRow, StrategyRow],
  reason: string,
): Promise<void> {
  const tallies = Object.fromEntries((await talliesOf(db, [source.id])).map((tally) => [tally.stage, tally]));
  if (!tallies.live) return;
  const today = todayIn(desk.timeZone);
  const assessment = new Assessment({ strategy: source, tallies }, 'live', allOf(tallies.live), 'own');
  const kept = toKept({ rank: null, ...assessment.standing({ baseRate: desk.baseRate, today }) });
  const figures = JSON.stringify({ ...kept, mergedInto: target.name });
  await insertDecisions(db, [
    { strategyId: source.id, from: source.status, to: 'retired', reason, figures, ...signedBy(actor) },
  ]);
}
