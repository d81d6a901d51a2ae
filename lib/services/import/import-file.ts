import type { ImportOptions, ImportProgress, ImportReport } from '../../contracts/imports';
import { database, type Write } from '../../db/database';
import { readDesk } from '../../db/desk/desk';
import { authorise, type Actor } from '../../domain/permissions';
import { unreadable } from '../../importers/problems';
import { openTable } from '../../importers/sources/open-table';
import { TradeFile } from '../../importers/trade-file';
import { Ledger } from '../ledger/ledger';
import { recordImport } from './import-history';
import { reportOn } from './import-report';
import { ImportRun } from './import-run';
import { lookAlikeQuestion } from './matched-rows';
import { savedMappings, saveMapping } from './saved-mappings';

/** Rolls a dry run back. A preview does the real import, so the two cannot disagree. */
class DryRunOver extends Error {
  constructor(readonly report: ImportReport) {
    super('Dry run');
  }
}

/** Stores all of a file's new trades, or none. */
export async function importFile(
  actor: Actor,
  path: string,
  options: ImportOptions,
  onProgress?: (progress: ImportProgress) => void,
): Promise<ImportReport> {
  authorise(actor, 'writeTrades');
  const table = await openTable(path);
  const timezone = options.timezone ?? (await readDesk(database().read)).timeZone;
  const file = new TradeFile(table, { ...options, timezone, remembered: await savedMappings(database().read) });

  async function run(write: Write, ledger: Ledger): Promise<ImportReport> {
    const importing = await ImportRun.start(write, ledger, actor, options);
    const { counts, leftOut } = importing;
    await importing.read(file, () =>
      onProgress?.({ done: table.progress(), trades: counts.added + counts.duplicates + counts.changed }),
    );
    const remarks = [...(table.remarks ?? []), ...(file.reading.finish?.() ?? [])];
    const report = reportOn(importing, file, timezone, remarks);
    if (leftOut.badRows.length > 0 && !options.skipBadRows) throw leftOut.refusal(report.layout ?? undefined);
    if (report.lookAlikes > 0 && !options.lookAlikes)
      throw lookAlikeQuestion(report.lookAlikes, report.lookAlikeRows, timezone);
    if (report.trades + report.skipped === 0)
      throw unreadable('has no trades under its header. Export it again with a wider date range.');
    if (options.dryRun) throw new DryRunOver(report);
    await saveMapping(write.db, file.reading.layout, options);
    return { ...report, id: await recordImport(write.db, importing, report) };
  }

  try {
    return await database().write((write) => Ledger.use(write, (ledger) => run(write, ledger)));
  } catch (error) {
    if (error instanceof DryRunOver) return error.report;
    throw error;
  }
}
