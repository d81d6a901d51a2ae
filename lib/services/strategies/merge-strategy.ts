import type { Merge, Merged } from '../../contracts/strategies';
import { database, type DeskRow, type Queries, type Write } from '../../db/database';
import { readDesk } from '../../db/desk/desk';
import { insertSettingChanges } from '../../db/desk/setting-rows';
import { strategiesChangedSince, type StrategyRow } from '../../db/desk/strategies';
import { removeStrategies } from '../../db/desk/unused-strategies';
import { lastIds } from '../../db/ledger/ledger-rows';
import { refreshStatisticsAfter } from '../../db/sql';
import { dayTalliesOf } from '../../db/tallies/tallies';
import { DeskError } from '../../domain/errors';
import { creditedOn, earnsResults, tenuresOf } from '../../domain/ledger/tenures';
import { authorise, type Actor } from '../../domain/permissions';
import { findUsers } from '../access/accounts';
import { signedBy } from '../access/authorship';
import { writeAs } from '../access/write-as';
import { passOnPlace } from '../families/membership';
import { passOnBooks } from '../fills/housekeeping';
import { runJob, type Job } from '../jobs/job';
import { DraftWriter } from '../ledger/draft';
import { earlierAnswer } from '../repeats/earlier-answer';
import { recordMergeDecision } from '../review/merge-decision';
import { inheritWorstDay } from './inherit-worst-day';
import { pairToMerge, planMerge, type MergePlan } from './plan-merge';
import { bringBackArchived } from './save-settings';
import { requireStrategy, toStrategyView } from './strategy-view';

/** People's names. */
interface CreditShift {
  from: string;
  to: string | null;
}

type Plan = MergePlan & { shifts: CreditShift[] };

/** Each trader who would lose the credit for a live day, with who would gain it. */
async function creditShifts(db: Queries, source: StrategyRow, target: StrategyRow): Promise<CreditShift[]> {
  const people = await findUsers(db);
  const tenures = [tenuresOf(source), tenuresOf(target)];
  const shifts = new Map<string, CreditShift>();
  for (const { day } of await dayTalliesOf(db, { strategyId: source.id, stage: 'live' })) {
    const [from, to] = tenures.map((each) => people.find(({ id }) => id === creditedOn(each, day)));
    if (from && from !== to && earnsResults(from))
      shifts.set(`${from.id} ${to?.id}`, { from: from.name, to: to?.name ?? null });
  }
  return [...shifts.values()];
}

function creditRefusal({ from, to }: CreditShift): DeskError {
  const problem = `this would move live P&L from ${from} to ${to ?? 'no owner'}`;
  const remedy = 'Give pastResults: "move" to accept that, or archive the strategy instead.';
  return new DeskError('conflict', `pastResults: ${problem}. ${remedy}`, {
    field: 'pastResults',
    details: { problem },
  });
}

async function stillHolds({ db, desk }: Write, { desk: planned, source, target }: Plan): Promise<boolean> {
  const changed = await strategiesChangedSince(db, planned.version);
  return desk.timeZone === planned.timeZone && !changed.some(({ id }) => id === source.id || id === target.id);
}

async function apply(write: Write, actor: Actor, plan: Plan, reason: string): Promise<Merged> {
  const { db } = write;
  const { source, target, moved, renamedPositions } = plan;
  await recordMergeDecision(write, actor, [source, target], reason);
  await inheritWorstDay(write, actor, [source, target]);
  await passOnPlace(write, actor, [source, target], reason);
  const writer = new DraftWriter(write, await lastIds(db));
  for (const draft of plan.drafts) await writer.save(draft);
  await passOnBooks(write, [source, target]);
  await removeStrategies(write, [source.id]);
  const signed = { from: source.name, to: target.name, reason, ...signedBy(actor) };
  await insertSettingChanges(db, [
    { ...signed, strategyId: source.id, setting: 'mergedInto' },
    { ...signed, strategyId: target.id, setting: 'mergedFrom' },
    ...plan.shifts.map((shift) => ({ ...signed, ...shift, strategyId: target.id, setting: 'pastResults' })),
  ]);
  if (moved > 0 && !source.archived) await bringBackArchived(write, actor, [target]);
  return { into: toStrategyView(await requireStrategy(db, target.id)), moved, renamedPositions };
}

/** It is planned without the lock, and again under it only if one of the two has changed meanwhile. */
async function merge(actor: Actor, id: number, request: Merge): Promise<Merged> {
  // A repeat would find the strategy gone.
  const earlier = await earlierAnswer<Merged>(actor);
  if (earlier !== undefined) return earlier;

  const change = { actor, kind: 'move', reason: request.reason } as const;
  async function planOn(db: Queries, desk: DeskRow): Promise<Plan> {
    const pair = await pairToMerge(db, id, request);
    const shifts = await creditShifts(db, ...pair);
    if (shifts[0] && !request.pastResults) throw creditRefusal(shifts[0]);
    return { ...(await planMerge(db, desk, change, pair)), shifts };
  }
  const early = await database().snapshot(async (db) => planOn(db, await readDesk(db)));
  const merged = await writeAs(actor, async (write) => {
    const plan = (await stillHolds(write, early)) ? early : await planOn(write.db, write.desk);
    return apply(write, actor, plan, request.reason);
  });
  await refreshStatisticsAfter(merged.moved);
  return merged;
}

export const mergeJob: Job<Parameters<typeof merge>, Merged> = {
  name: 'merge-strategy',
  lane: 'desk',
  run: (input) => merge(...input),
};

export async function mergeStrategy(actor: Actor, id: number, request: Merge): Promise<Merged> {
  authorise(actor, 'tidyStrategies');
  return runJob(mergeJob, [actor, id, request]);
}
