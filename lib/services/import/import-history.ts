import type { ImportPage, PastImport } from '../../contracts/imports';
import { database, type Queries } from '../../db/database';
import type { RecordId } from '../../db/ledger/entries';
import { allStrategies } from '../../db/desk/strategies';
import { toAuthorship, toSignature } from '../access/authorship';
import { isIntoAny, recordsOf } from './holdings';

const PAGE_SIZE = 25;

export async function recordImport(
  db: Queries,
  {
    id,
    format,
    added,
    corrected,
    duplicates,
    skipped,
  }: Pick<PastImport, 'id' | 'format' | 'added' | 'corrected' | 'duplicates' | 'skipped'>,
  source: { fileName: string; records: RecordId[]; firstEntryId: number; lastEntryId: number; repeated: string },
): Promise<void> {
  const records = JSON.stringify(source.records);
  await db.import.create({ data: { id, ...source, format, added, corrected, duplicates, skipped, records } });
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
  const untraced = await db.import.findMany({
    where: { repeated: null, duplicates: { gt: 0 }, undoId: null },
    select: { id: true, records: true },
  });
  return rows.map((row) => {
    const { id, change, fileName, format, added, corrected, duplicates, skipped, undo, undoKept, undoShared } = row;
    const records = recordsOf(row);
    const written = records.flatMap(({ strategyId, stage }) => {
      const strategy = strategies.get(strategyId);
      return strategy ? { id: strategyId, name: strategy.name, ownerId: strategy.ownerId, stage } : [];
    });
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
      overlapUnknown: untraced.some((later) => later.id > id && isIntoAny(records)(later)),
      undone: undo && { ...toAuthorship(undo), kept: undoKept ?? 0, shared: undoShared ?? 0 },
    };
  });
}

export async function listImports(before: number | undefined): Promise<ImportPage> {
  const imports = await findImports(database().read, before === undefined ? undefined : { lt: before }, PAGE_SIZE + 1);
  return { imports: imports.slice(0, PAGE_SIZE), hasMore: imports.length > PAGE_SIZE };
}
