import type { StrategyChange } from '../../contracts/strategies';
import type { Write } from '../../db/database';
import { insertDecisions } from '../../db/desk/decision-rows';
import { insertSettingChanges, type SettingRow } from '../../db/desk/setting-rows';
import { strategiesById, type StrategyRow } from '../../db/desk/strategies';
import { invalid } from '../../domain/errors';
import { nameKey, type Status } from '../../domain/ledger/strategy';
import type { Actor } from '../../domain/permissions';
import { giveWay } from '../../domain/turns';
import { signedBy } from '../access/authorship';
import { handoversOf, type Handover } from './handover';
import { statusDecisions } from './status-decisions';
import { toStrategyView } from './strategy-view';

const RECORDED = [
  'name',
  'owner',
  'currency',
  'breakEven',
  'scratchBand',
  'worstDay',
  'drawdownLimit',
  'status',
  'archived',
] as const;

/** SQLite's queries hold up the thread, so each must be short. */
const STRATEGIES_A_PAGE = 50;

/** An archived strategy is never active: archiving retires it, and reinstating brings it back. */
function stateAfter(before: StrategyRow, change: StrategyChange): { status: Status; archived: boolean } {
  const status = change.status ?? (change.archived && before.status === 'active' ? 'retired' : before.status);
  return { status, archived: status !== 'active' && (change.archived ?? before.archived) };
}

function settingRowsOf(before: StrategyRow, after: StrategyRow, handover: Handover | undefined): SettingRow[] {
  const [was, is] = [toStrategyView(before), toStrategyView(after)];
  const rows = RECORDED.filter((setting) => was[setting] !== is[setting]).map((setting) => ({
    setting,
    from: was[setting]?.toString(),
    to: is[setting]?.toString(),
  }));
  const credit = handover?.takesResults ? [{ setting: 'pastResults', from: was.owner, to: is.owner }] : [];
  return [...rows, ...credit].map((row) => ({ ...row, strategyId: before.id }));
}

/** Gives the ids of those that changed. */
async function savePage(
  write: Write,
  actor: Actor,
  strategies: readonly StrategyRow[],
  change: StrategyChange,
): Promise<Set<unknown>> {
  const { db, desk } = write;
  const { reason, pastResults, breakEven: pinnedBreakEven, ...settings } = change;
  const { name, ownerId } = settings;
  const handovers = ownerId === undefined ? undefined : await handoversOf(write, strategies, ownerId, pastResults);
  const common = { ...settings, pinnedBreakEven, nameKey: name && nameKey(name), version: desk.version };

  // Strategies that end up alike share one statement.
  const updates = new Map<string, { ids: number[]; own: object }>();
  for (const strategy of strategies) {
    const own = { ...stateAfter(strategy, change), pastOwners: handovers?.get(strategy.id)?.pastOwners };
    const key = JSON.stringify(own);
    updates.set(key, { own, ids: [...(updates.get(key)?.ids ?? []), strategy.id] });
  }
  for (const { ids, own } of updates.values())
    await db.strategy.updateMany({ where: { id: { in: ids } }, data: { ...common, ...own } });

  const saved = new Map(
    (
      await strategiesById(
        db,
        strategies.map(({ id }) => id),
      )
    ).map((row) => [row.id, row]),
  );
  const rows = strategies.flatMap((before) =>
    settingRowsOf(before, saved.get(before.id) as StrategyRow, handovers?.get(before.id)),
  );
  await insertSettingChanges(
    db,
    rows.map((row) => ({ ...row, reason, ...signedBy(actor) })),
  );
  return new Set(rows.map(({ strategyId }) => strategyId));
}

/** Gives the strategies the same settings, with the decisions and history that follow. Says how many changed. */
export async function saveSettings(
  write: Write,
  actor: Actor,
  strategies: readonly StrategyRow[],
  change: StrategyChange,
): Promise<number> {
  if (change.archived && change.status === 'active') throw invalid('status', 'an archived strategy cannot be active');
  if (change.pastResults && change.ownerId === undefined)
    throw invalid('pastResults', 'can be given only with ownerId');
  const statusOf = (strategy: StrategyRow): Status => stateAfter(strategy, change).status;
  const decisions = await statusDecisions(actor, strategies, statusOf, change.reason);

  let changed = 0;
  for (let start = 0; start < strategies.length; start += STRATEGIES_A_PAGE) {
    if (start > 0) await giveWay();
    const end = start + STRATEGIES_A_PAGE;
    await insertDecisions(write.db, decisions.slice(start, end));
    changed += (await savePage(write, actor, strategies.slice(start, end), change)).size;
  }
  return changed;
}

/** A trade must not be hidden by arriving at an archived strategy, so that comes back. Its status stays as it is. */
export async function bringBackArchived(write: Write, actor: Actor, strategies: readonly StrategyRow[]): Promise<void> {
  const archived = strategies.filter((strategy) => strategy.archived);
  if (archived.length === 0) return;
  // Read again, since an earlier trade of the same write may have brought one back.
  const current = await strategiesById(write.db, [...new Set(archived.map(({ id }) => id))]);
  await saveSettings(write, actor, current, { archived: false, reason: 'A trade arrived' });
}
