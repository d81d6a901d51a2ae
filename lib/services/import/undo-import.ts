import type { PastImport } from '../../contracts/imports';
import { database, type Queries } from '../../db/database';
import { entriesBefore, entriesNotAmendedByHand, entriesToUndo } from '../../db/ledger/imported-entries';
import { lastIds } from '../../db/ledger/ledger-rows';
import { refreshStatisticsAfter } from '../../db/sql';
import { DeskError } from '../../domain/errors';
import { authorise, type Actor } from '../../domain/permissions';
import { recordKey, type Entry } from '../../domain/ledger/trade';
import { runJob, type Job } from '../jobs/job';
import { draftOf, DraftWriter, inDraftSizes } from '../ledger/draft';
import { Ledger, type Posting } from '../ledger/ledger';
import { findImports } from './import-history';

/** Voids what the import added and puts back what it corrected, leaving alone what a person has changed since. */
async function postingsToUndo(db: Queries, entries: readonly Entry[], importId: number): Promise<Posting[]> {
  const own = entries.filter(({ changeId }) => changeId === importId);
  const changedSince = await entriesNotAmendedByHand(
    db,
    entries.filter(({ changeId }) => changeId !== importId).map(({ id }) => id),
  );
  const earlier = await entriesBefore(
    db,
    own.filter(({ id, tradeId }) => id !== tradeId),
  );
  return [...own, ...changedSince.values()].map((entry) => ({ reverse: entry, add: earlier.get(entry.id) }));
}

/** The postings for each record, and how many trades are left in place. */
async function planUndo(db: Queries, id: number): Promise<{ records: Posting[][]; undoKept: number }> {
  const { firstEntryId, lastEntryId } = await db.import.findUniqueOrThrow({ where: { id } });
  const byRecord = new Map<string, Posting[]>();
  let undoKept = 0;
  for await (const entries of entriesToUndo(db, firstEntryId, lastEntryId)) {
    const postings = await postingsToUndo(db, entries, id);
    undoKept += entries.length - postings.length;
    for (const posting of postings) {
      const key = recordKey(posting.reverse as Entry);
      if (!byRecord.has(key)) byRecord.set(key, []);
      byRecord.get(key)?.push(posting);
    }
  }
  return { records: [...byRecord.values()], undoKept };
}

async function undo(actor: Actor, id: number, reason: string | undefined): Promise<PastImport> {
  const undone = await database().write(async (write) => {
    const { db, desk } = write;
    const [past] = await findImports(db, id, 1);
    if (!past) throw new DeskError('not_found', `There is no import ${id}.`);
    for (const strategy of past.strategies) authorise(actor, 'writeTrades', strategy);
    if (past.undone) throw new DeskError('conflict', `${past.undone.author} has already undone this import.`);

    const { records, undoKept } = await planUndo(db, id);
    const change = { actor, kind: 'undo', reason: reason ?? `Undid the import of ${past.fileName}` } as const;
    const writer = new DraftWriter(write, await lastIds(db));
    const [undoId] = await writer.idsOf([change]);
    for (const group of inDraftSizes(records, (postings) => postings.length)) {
      const ledger = await Ledger.open(db);
      await ledger.post(change, group.flat());
      await writer.save(await draftOf(ledger, desk));
    }
    await db.import.update({ where: { id }, data: { undoId, undoKept } });
    return (await findImports(db, id, 1))[0] as PastImport;
  });
  await refreshStatisticsAfter(undone.added + undone.corrected);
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
