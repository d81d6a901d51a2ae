import type { SettingChangeView } from '../../contracts/strategies';
import { database, type Queries } from '../../db/database';
import type { Actor } from '../../domain/permissions';
import { signedBy, toAuthorship } from '../access/authorship';

type Settings = Record<string, string | number | boolean | null>;

interface SettingsEdit<T> {
  actor: Actor;
  reason: string | undefined;
  /** Null for the desk's own settings. */
  strategyId: number | null;
  settings: readonly (keyof T & string)[];
  before: T;
  after: T;
}

export async function recordSettingChanges<T extends Settings>(db: Queries, edit: SettingsEdit<T>): Promise<void> {
  const { actor, reason, strategyId, settings, before, after } = edit;
  const common = { strategyId, reason, ...signedBy(actor) };
  const data = settings
    .filter((setting) => before[setting] !== after[setting])
    .map((setting) => ({ ...common, setting, from: before[setting]?.toString(), to: after[setting]?.toString() }));
  await db.settingChange.createMany({ data });
}

/** Newest first. */
export async function listSettingChanges(strategyId: number | null): Promise<SettingChangeView[]> {
  const rows = await database().read.settingChange.findMany({ where: { strategyId }, orderBy: { id: 'desc' } });
  return rows.map((row) => ({ ...toAuthorship(row), setting: row.setting, from: row.from, to: row.to }));
}
