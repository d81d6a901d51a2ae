import type { ImportReport } from '../../contracts/imports';
import type { Write } from '../../db/database';
import { insertStrategies, strategiesById, strategiesChangedSince, type StrategyRow } from '../../db/desk/strategies';
import { lastIds } from '../../db/ledger/ledger-rows';
import { IdRuns } from '../../domain/ledger/id-runs';
import { joinFamily } from '../families/membership';
import { areFillsStale, importOfSameFills, saveFills } from '../fills/save-fills';
import { DraftWriter } from '../ledger/draft';
import { bringBackArchived } from '../strategies/save-settings';
import { isCopiedMeanwhile } from './copied-meanwhile';
import { importHolding } from './holdings';
import { recordImport } from './import-history';
import { reportOn } from './import-report';
import { planPart, type ImportPlan, type ImportRequest, type PlanPart } from './plan-import';
import { saveMapping } from './saved-mappings';
import { saveSplits } from './saved-splits';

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

async function groupImported(
  write: Write,
  { change, options }: ImportRequest,
  imported: ImportReport['strategies'],
): Promise<void> {
  if (options.family === undefined || imported.length === 0) return;
  await joinFamily(write, change.actor, {
    name: options.family,
    strategies: await strategiesById(write.db, [...new Set(imported.map(({ id }) => id as number))]),
    newIds: new Set(imported.filter(({ created }) => created).map(({ id }) => id)),
    reason: `Imported ${options.fileName}`,
    field: 'family',
  });
}

/** Null, with nothing stored, if the desk has changed so much that the file must be read again. */
export async function applyImport(
  write: Write,
  planned: ImportPlan,
  preview: ImportReport,
  onPart: (done: number) => void,
): Promise<ImportReport | null> {
  const { db, desk } = write;
  const { destinations, file, fills, splitter } = planned.contents;
  const changed = await strategiesChangedSince(db, planned.desk.version);
  const isSameDesk = desk.timeZone === planned.desk.timeZone && desk.currency === planned.desk.currency;
  if (!isSameDesk || changed.some((strategy) => destinations.isUpsetBy(strategy))) return null;
  if (await isCopiedMeanwhile(db, planned, changed)) return null;
  if (fills && (await areFillsStale(db, fills, planned.desk.version, destinations.lastStoredId))) return null;

  const plan = await broughtUpToDate(write, planned, changed);
  const { change, options } = plan.request;
  const report = plan.parts.every((part, at) => part === planned.parts[at]) ? preview : reportOn(plan);
  const writesToLedger = report.added + report.corrected > 0;
  const last = await lastIds(db);
  const after = destinations.lastStoredId;
  // The import's id is that of its change, which is the next.
  const firstNewId = (await insertStrategies(write, destinations.planned, last.change + 1)) ?? after + 1;
  const writer = new DraftWriter(write, last, { after, by: firstNewId - after - 1 });
  for (const [done, { draft }] of plan.parts.entries()) {
    if (draft) await writer.save(draft);
    onPart((done + 1) / plan.parts.length);
  }
  const addedTo = plan.parts.flatMap((part) => part.records).filter(({ added }) => added > 0);
  await bringBackArchived(
    write,
    change.actor,
    addedTo.map(({ record }) => record.strategy),
  );

  const strategies = report.strategies.map((each) => ({ ...each, id: each.id && writer.strategyIdOf(each.id) }));
  const records = strategies.map(({ id, stage }) => ({ strategyId: id as number, stage }));
  await groupImported(write, plan.request, strategies);
  const repeated = IdRuns.of(plan.parts.flatMap((part) => part.records).flatMap((record) => record.repeated));
  // A file that adds nothing still holds its trades against an undo, unless it is only an earlier import over again.
  const sameAs = writesToLedger
    ? undefined
    : await (fills ? importOfSameFills(db, fills) : importHolding(db, records, repeated));
  const holdsAny = repeated.runs.length > 0 || fills?.books.some(({ from }) => from !== undefined);
  const isRecorded = writesToLedger || (sameAs === undefined && holdsAny);
  const [id = null] = isRecorded ? await writer.idsOf([change]) : [];
  if (id !== null) {
    const entries = { firstEntryId: last.entry + 1, lastEntryId: writer.last.entry, repeated: String(repeated) };
    await recordImport(db, { ...report, id }, { fileName: options.fileName, records, ...entries });
    const standIns = plan.parts.flatMap((part) => part.records).flatMap((record) => record.standIns);
    if (fills)
      await saveFills(write, fills, { importId: id, standIns, strategyIdOf: (each) => writer.strategyIdOf(each) });
  }
  const importId = id ?? sameAs;
  if (importId !== undefined) {
    const from = { actor: change.actor, importId };
    await saveMapping(db, { ...from, signature: file.reading.layout?.signature }, options);
    await fills?.pricing.remember(db, change.actor, importId);
    await saveSplits(
      db,
      from,
      splitter.given((planned) => writer.strategyIdOf(planned)),
    );
  }
  return { ...report, id, strategies };
}
