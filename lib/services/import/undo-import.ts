import type { PastImport } from '../../contracts/imports';
import { database, type Queries } from '../../db/database';
import { entriesBefore, entriesNotAmendedByHand, entriesToUndo } from '../../db/ledger/imported-entries';
import { allStrategies } from '../../db/desk/strategies';
import { DeskError } from '../../domain/errors';
import { authorise, type Actor } from '../../domain/permissions';
import type { Entry } from '../../domain/ledger/trade';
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

export async function undoImport(actor: Actor, id: number, reason: string | undefined): Promise<PastImport> {
  authorise(actor, 'writeTrades');
  return database().write(async (write) => {
    const { db } = write;
    const [past] = await findImports(db, id, 1);
    if (!past) throw new DeskError('not_found', `There is no import ${id}.`);
    for (const strategy of past.strategies) authorise(actor, 'writeTrades', strategy);
    if (past.undone) throw new DeskError('conflict', `${past.undone.author} has already undone this import.`);
    const { firstEntryId, lastEntryId } = await db.import.findUniqueOrThrow({ where: { id } });

    const undo = await Ledger.use(write, async (ledger) => {
      const change = { actor, kind: 'undo', reason: reason ?? `Undid the import of ${past.fileName}` } as const;
      await ledger.include(await allStrategies(db));
      let undoKept = 0;
      for await (const entries of entriesToUndo(db, firstEntryId, lastEntryId)) {
        const postings = await postingsToUndo(db, entries, id);
        await ledger.post(change, postings);
        await ledger.flush();
        undoKept += entries.length - postings.length;
      }
      return { undoId: ledger.idOf(change), undoKept };
    });
    await db.import.update({ where: { id }, data: undo });
    return (await findImports(db, id, 1))[0] as PastImport;
  });
}
