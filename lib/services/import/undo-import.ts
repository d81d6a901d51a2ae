import type { PastImport } from '../../contracts/imports';
import { markChanged, strategiesById } from '../../db/desk/strategies';
import { removeUnusedStrategies } from '../../db/desk/unused-strategies';
import { booksOfImport } from '../../db/fills/fill-imports';
import { lastIds } from '../../db/ledger/ledger-rows';
import { refreshStatisticsAfter } from '../../db/sql';
import { DeskError } from '../../domain/errors';
import { authorise, type Actor } from '../../domain/permissions';
import { writeAs } from '../access/write-as';
import { undoFills } from '../fills/undo-fills';
import { runJob, type Job } from '../jobs/job';
import { draftOf, DraftWriter, inDraftSizes } from '../ledger/draft';
import { Ledger } from '../ledger/ledger';
import { recordsOf } from './holdings';
import { findImports } from './import-history';
import { planUndo } from './plan-undo';
import { forgetMappings } from './saved-mappings';

async function undo(actor: Actor, id: number, reason: string | undefined): Promise<PastImport> {
  const undone = await writeAs(actor, async (write) => {
    const { db, desk } = write;
    const [past] = await findImports(db, id, 1);
    if (!past) throw new DeskError('not_found', `There is no import ${id}.`);
    // Not `past.strategies`, which leaves out those that have since been merged or deleted.
    const written = recordsOf(await db.import.findUniqueOrThrow({ where: { id } })).map(({ strategyId }) => strategyId);
    for (const strategy of await strategiesById(db, written)) authorise(actor, 'writeTrades', strategy);
    if (past.undone) throw new DeskError('conflict', `${past.undone.author} has already undone this import.`);

    const books = await booksOfImport(db, id);
    const { records, kept, shared } = await planUndo(db, id, books && (await undoFills(write, id, books)));
    const change = { actor, kind: 'undo', reason: reason ?? `Undid the import of ${past.fileName}` } as const;
    const writer = new DraftWriter(write, await lastIds(db));
    const [undoId] = await writer.idsOf([change]);
    for (const group of inDraftSizes(records, (postings) => postings.length)) {
      const ledger = await Ledger.open(db);
      await ledger.post(change, group.flat());
      await writer.save(await draftOf(ledger, desk));
    }
    await db.import.update({ where: { id }, data: { undoId, undoKept: kept, undoShared: shared } });
    await forgetMappings(db, id);
    const strategyIds = [...new Set(past.strategies.map((strategy) => strategy.id))];
    // Even where no trade changed, an import that is being planned may have matched a version that is now forgotten.
    await markChanged(write, strategyIds);
    await removeUnusedStrategies(write, strategyIds);
    return (await findImports(db, id, 1))[0] as PastImport;
  });
  await refreshStatisticsAfter(undone.added + undone.corrected + undone.duplicates);
  return undone;
}

export const undoJob: Job<Parameters<typeof undo>, PastImport> = {
  name: 'undo',
  lane: 'desk',
  run: (input) => undo(...input),
};

export async function undoImport(actor: Actor, id: number, reason: string | undefined): Promise<PastImport> {
  authorise(actor, 'writeTrades');
  return runJob(undoJob, [actor, id, reason]);
}
