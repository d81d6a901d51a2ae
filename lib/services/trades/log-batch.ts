import type { BatchReceipt } from '../../contracts/trades';
import { database, type DeskRow, type Write } from '../../db/database';
import { readDesk } from '../../db/desk/desk';
import { strategiesChangedSince } from '../../db/desk/strategies';
import { lastIds } from '../../db/ledger/ledger-rows';
import { IdRuns } from '../../domain/ledger/id-runs';
import { recordKey } from '../../domain/ledger/trade';
import { authorise, type Actor } from '../../domain/permissions';
import { writeAs } from '../access/write-as';
import { recordImport } from '../import/import-history';
import { runJob, type Job } from '../jobs/job';
import { DraftWriter } from '../ledger/draft';
import { earlierAnswer } from '../repeats/earlier-answer';
import { hashOf, withBodyHash } from '../repeats/request-hash';
import { bringBackArchived } from '../strategies/save-settings';
import { inParts, planBatchPart, type BatchPart, type BatchRequest } from './plan-batch';
import { readBatch, type BatchRow } from './read-batch';

/** A batch is kept as an import, so that it is listed, reviewed and undone as one. This stands for its file's name. */
const SOURCE = 'API batch';

interface BatchPlan {
  request: BatchRequest;
  /** The desk at the moment that was planned against. */
  desk: DeskRow;
  parts: BatchPart[];
}

function planBatch(request: BatchRequest, rows: readonly BatchRow[]): Promise<BatchPlan> {
  return database().snapshot(async (db) => {
    const desk = await readDesk(db);
    const parts: BatchPart[] = [];
    for (const part of inParts(rows)) parts.push(await planBatchPart(db, desk, request, part));
    return { request, desk, parts };
  });
}

async function partsUpToDate({ db, desk }: Write, plan: BatchPlan): Promise<BatchPart[]> {
  const changed = new Set((await strategiesChangedSince(db, plan.desk.version)).map(({ id }) => id));
  const parts: BatchPart[] = [];
  for (const part of plan.parts) {
    const isStale = desk.timeZone !== plan.desk.timeZone || part.strategies.some(({ id }) => changed.has(id));
    parts.push(isStale ? await planBatchPart(db, desk, plan.request, part.rows) : part);
  }
  return parts;
}

async function saveBatch(write: Write, plan: BatchPlan): Promise<BatchReceipt> {
  const { change } = plan.request;
  const parts = await partsUpToDate(write, plan);
  const facts = parts.flatMap((part) => part.facts);
  const added = parts.reduce((sum, { draft }) => sum + draft.entryCount, 0);
  const receipt = { added, duplicates: facts.length - added };
  if (added === 0) return receipt;

  const last = await lastIds(write.db);
  const writer = new DraftWriter(write, last);
  for (const { draft, strategies } of parts) {
    await writer.save(draft);
    await bringBackArchived(
      write,
      change.actor,
      strategies.filter(({ id }) => draft.strategyIds.includes(id)),
    );
  }
  const records = new Map(
    facts.map(({ strategyId, stage }) => [recordKey({ strategyId, stage }), { strategyId, stage }]),
  );
  await recordImport(
    write.db,
    { id: writer.last.change, format: 'JSON', ...receipt, corrected: 0, skipped: 0 },
    {
      fileName: SOURCE,
      records: [...records.values()],
      firstEntryId: last.entry + 1,
      lastEntryId: writer.last.entry,
      repeated: String(IdRuns.of(parts.flatMap(({ repeated }) => repeated))),
    },
  );
  return receipt;
}

async function storeBatch(sender: Actor, body: Uint8Array): Promise<BatchReceipt> {
  const rows = readBatch(body);
  const actor = sender.keyed ? withBodyHash(sender, hashOf(rows.map(({ trade }) => trade))) : sender;
  const earlier = await earlierAnswer<BatchReceipt>(actor);
  if (earlier) return earlier;
  const plan = await planBatch({ change: { actor, kind: 'import', reason: SOURCE }, receivedAt: Date.now() }, rows);
  return writeAs(actor, (write) => saveBatch(write, plan));
}

export const batchJob: Job<Parameters<typeof storeBatch>, BatchReceipt> = {
  name: 'batch',
  lane: 'desk',
  run: (input) => storeBatch(...input),
};

/** Stores all of a batch's new trades, or none. Its body is read only if the sender may write. */
export async function logBatch(actor: Actor, readBody: () => Promise<Uint8Array>): Promise<BatchReceipt> {
  authorise(actor, 'writeTrades');
  return runJob(batchJob, [actor, await readBody()]);
}
