import type { Merge } from '../../contracts/strategies';
import type { DeskRow, Queries } from '../../db/database';
import { strategiesByName, type StrategyRow } from '../../db/desk/strategies';
import { partsOfPositions, versionsByExternalId } from '../../db/ledger/entries';
import { scanEntries } from '../../db/ledger/entry-pages';
import { talliesOf } from '../../db/tallies/tallies';
import { DeskError, invalid } from '../../domain/errors';
import { MOST_TRADES_MERGED } from '../../domain/ledger/housekeeping';
import { nameKey } from '../../domain/ledger/strategy';
import { MAX_LABEL_LENGTH, type Entry } from '../../domain/ledger/trade';
import { formatCount, plural } from '../../domain/wording/format';
import { draftOf, type Draft } from '../ledger/draft';
import { Ledger, type Change } from '../ledger/ledger';
import { requireStrategy } from './strategy-view';

export interface MergePlan {
  desk: DeskRow;
  source: StrategyRow;
  target: StrategyRow;
  moved: number;
  renamedPositions: number;
  /** One for each stage. */
  drafts: Draft[];
}

export async function pairToMerge(db: Queries, id: number, { into }: Merge): Promise<[StrategyRow, StrategyRow]> {
  const source = await requireStrategy(db, id);
  const target = (await strategiesByName(db, [into])).get(nameKey(into));
  if (!target) throw new DeskError('not_found', `into: there is no strategy named "${into}"`, { field: 'into' });
  if (target.id === source.id) throw invalid('into', 'a strategy cannot be merged into itself');
  if (target.currency !== source.currency)
    throw invalid('into', `"${target.name}" is in ${target.currency}, and "${source.name}" in ${source.currency}`);
  return [source, target];
}

async function refuseSharedIds(db: Queries, arriving: readonly Entry[]): Promise<void> {
  const clashes = (await versionsByExternalId(db, arriving)).filter(({ current }) => current);
  const [first] = clashes;
  if (!first) return;
  const shared = `${plural(clashes.length, `${first.stage} external id`)}, such as "${first.externalId}"`;
  const remedy = 'If they are the same trades, void one copy or undo its import. If not, correct the ids.';
  throw new DeskError('conflict', `The two strategies share ${shared}. ${remedy}`);
}

async function positionIdsTaken(db: Queries, arriving: readonly Entry[]): Promise<Set<string>> {
  return new Set([...(await partsOfPositions(db, arriving)).values()].flatMap(([part]) => part?.positionId ?? []));
}

/** Changes the position ids that the target has too, which would net unrelated trades. Says how many there were. */
async function keepPositionsApart(db: Queries, source: StrategyRow, arriving: readonly Entry[]): Promise<number> {
  const shared = await positionIdsTaken(db, arriving);
  const own = new Set(arriving.map(({ positionId }) => positionId));
  const renamed = arriving.filter(({ positionId }) => positionId !== null && shared.has(positionId));
  for (const trade of renamed) trade.positionId = `${trade.positionId} (${source.name})`;

  const taken = await positionIdsTaken(db, renamed);
  const unfit = renamed
    .map(({ positionId }) => positionId as string)
    .find((id) => taken.has(id) || own.has(id) || id.length > MAX_LABEL_LENGTH);
  if (unfit === undefined) return shared.size;
  const problem = `The two strategies share a position id, and "${unfit}" is taken or too long to tell them apart`;
  throw new DeskError('conflict', `${problem}. Rename "${source.name}" first.`);
}

/** Works out every row that moving the trades would write. It only reads. */
export async function planMerge(
  db: Queries,
  desk: DeskRow,
  change: Change,
  [source, target]: [StrategyRow, StrategyRow],
): Promise<MergePlan> {
  const records = await talliesOf(db, [source.id]);
  const moved = records.reduce((sum, { trades }) => sum + trades, 0);
  if (moved > MOST_TRADES_MERGED) {
    const problem = `"${source.name}" has ${formatCount(moved)} trades, and a merge moves at most ${formatCount(MOST_TRADES_MERGED)}`;
    throw new DeskError('too_large', `${problem}. Merge the smaller strategy into the larger.`);
  }
  const plan: MergePlan = { desk, source, target, moved, renamedPositions: 0, drafts: [] };
  const merge: Change = { ...change, isMerge: true };
  for (const record of records) {
    const leaving: Entry[] = [];
    for await (const page of scanEntries(db, record, {})) leaving.push(...page);
    const arriving = leaving.map((entry) => ({ ...entry, strategyId: target.id }));
    await refuseSharedIds(db, arriving);
    plan.renamedPositions += await keepPositionsApart(db, source, arriving);
    const ledger = await Ledger.open(db, [source, target]);
    await ledger.post(
      merge,
      leaving.map((reverse, at) => ({ reverse, add: arriving[at] })),
    );
    plan.drafts.push(await draftOf(ledger, desk));
  }
  return plan;
}
