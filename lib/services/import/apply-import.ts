import type { ImportReport } from '../../contracts/imports';
import type { Write } from '../../db/database';
import { insertStrategies, strategiesChangedSince, type StrategyRow } from '../../db/desk/strategies';
import { lastIds } from '../../db/ledger/ledger-rows';
import { DraftWriter } from '../ledger/draft';
import { recordImport } from './import-history';
import { reportOn } from './import-report';
import { planPart, type ImportPlan, type PlanPart } from './plan-import';
import { saveMapping } from './saved-mappings';

/** Plans again the parts whose strategies have been written to since. */
async function broughtUpToDate(
  { db, desk }: Write,
  plan: ImportPlan,
  changed: readonly StrategyRow[],
): Promise<ImportPlan> {
  const byId = new Map(changed.map((strategy) => [strategy.id, strategy]));
  const parts: PlanPart[] = [];
  for (const part of plan.parts) {
    const records = part.records.map(({ record }) => record);
    const isStale = !part.isNew && records.some(({ strategy }) => byId.has(strategy.id));
    if (isStale) for (const record of records) record.strategy = byId.get(record.strategy.id) ?? record.strategy;
    parts.push(isStale ? await planPart(db, desk, plan.request, records, false) : part);
  }
  return { ...plan, parts };
}

/** Null, with nothing stored, if the desk has changed so much that the file must be read again. */
export async function applyImport(
  write: Write,
  planned: ImportPlan,
  preview: ImportReport,
  onPart: (done: number) => void,
): Promise<ImportReport | null> {
  const { db, desk } = write;
  const { destinations, file } = planned.contents;
  const changed = await strategiesChangedSince(db, planned.desk.version);
  const isSameDesk = desk.timeZone === planned.desk.timeZone && desk.currency === planned.desk.currency;
  if (!isSameDesk || changed.some((strategy) => destinations.isUpsetBy(strategy))) return null;

  const plan = await broughtUpToDate(write, planned, changed);
  const { change, options } = plan.request;
  const report = plan.parts.every((part, at) => part === planned.parts[at]) ? preview : reportOn(plan);
  const after = destinations.lastStoredId;
  const firstNewId = (await insertStrategies(write, destinations.planned)) ?? after + 1;
  const writer = new DraftWriter(write, await lastIds(db), { after, by: firstNewId - after - 1 });
  const firstEntryId = writer.last.entry + 1;
  for (const [done, { draft }] of plan.parts.entries()) {
    if (draft) await writer.save(draft);
    onPart((done + 1) / plan.parts.length);
  }
  await saveMapping(db, file.reading.layout, options);

  const strategies = report.strategies.map((each) => ({ ...each, id: each.id && writer.strategyIdOf(each.id) }));
  // An import that stored nothing has nothing to undo, and so no id.
  const [id = null] = report.added + report.corrected > 0 ? await writer.idsOf([change]) : [];
  const stored = { ...report, id, strategies };
  if (id !== null)
    await recordImport(
      db,
      { ...stored, id },
      { fileName: options.fileName, firstEntryId, lastEntryId: writer.last.entry },
    );
  return stored;
}
