import type { ImportPage, ImportReport, PastImport } from '../../contracts/imports';
import { database, type Queries } from '../../db/database';
import type { RecordId } from '../../db/ledger/entries';
import { allStrategies } from '../../db/desk/strategies';
import { toAuthorship, toSignature } from '../access/authorship';
import type { ImportRun } from './import-run';

const PAGE_SIZE = 25;

/** Returns the import's id, or null if it stored nothing and so has nothing to undo. */
export async function recordImport(db: Queries, run: ImportRun, report: ImportReport): Promise<number | null> {
  const { format, added, corrected, duplicates, skipped } = report;
  if (added + corrected === 0) return null;
  const { ledger, change, firstEntryId, options, totals } = run;
  const id = ledger.idOf(change);
  const records = JSON.stringify(totals.records.map(({ strategyId, stage }): RecordId => ({ strategyId, stage })));
  const entries = { firstEntryId, lastEntryId: ledger.lastEntryId };
  await db.import.create({
    data: { id, fileName: options.fileName, format, ...entries, added, corrected, duplicates, skipped, records },
  });
  return id;
}

export async function findImports(
  db: Queries,
  id: number | { lt: number } | undefined,
  take: number,
): Promise<PastImport[]> {
  const rows = await db.import.findMany({
    where: { id },
    include: { change: true, undo: true },
    orderBy: { id: 'desc' },
    take,
  });
  const strategies = new Map((await allStrategies(db)).map((strategy) => [strategy.id, strategy]));
  return rows.map(
    ({ id, change, fileName, format, added, corrected, duplicates, skipped, records, undo, undoKept }) => {
      const written = (JSON.parse(records) as RecordId[]).flatMap(({ strategyId, stage }) => {
        const strategy = strategies.get(strategyId);
        return strategy ? { id: strategyId, name: strategy.name, ownerId: strategy.ownerId, stage } : [];
      });
      const undone = undo && { ...toAuthorship(undo), kept: undoKept ?? 0 };
      return {
        id,
        ...toSignature(change),
        fileName,
        format,
        added,
        corrected,
        duplicates,
        skipped,
        strategies: written,
        undone,
      };
    },
  );
}

export async function listImports(before: number | undefined): Promise<ImportPage> {
  const imports = await findImports(database().read, before === undefined ? undefined : { lt: before }, PAGE_SIZE + 1);
  return { imports: imports.slice(0, PAGE_SIZE), hasMore: imports.length > PAGE_SIZE };
}

/** How many ledger entries an import made, or zero if there is no such import. */
export async function entriesIn(id: number): Promise<number> {
  const past = await database().read.import.findUnique({ where: { id } });
  return past ? past.added + past.corrected : 0;
}
