import type { Queries } from '../../db/database';
import type { EffectRow } from '../../db/ledger/effect-rows';
import { recordKey, type Entry } from '../../domain/ledger/trade';
import { DAY_MS } from '../../domain/time/calendar';
import type { Posted, Posting, RecordChange } from '../ledger/ledger';
import { snapshotOf } from '../standings/snapshot';
import { lossesTurnedBy } from './turned-losses';

const LATE_AFTER_MS = 3 * DAY_MS;

async function effectOn(
  db: Queries,
  record: RecordChange,
  changeId: number,
  postings: readonly Posting<Entry>[],
): Promise<EffectRow> {
  const { strategyId, stage, strategy } = record;
  const [before, after] = [snapshotOf(record.before, strategy), snapshotOf(record.after, strategy)];
  return {
    changeId,
    strategyId,
    stage,
    trades: postings.length,
    lossesTurned: await lossesTurnedBy(db, record, postings),
    reversedId: postings[0]?.reverse?.id ?? null,
    addedId: postings[0]?.add?.id ?? null,
    breakEven: before.breakEven,
    winsBefore: before.wins,
    lossesBefore: before.losses,
    pEdgeBefore: before.sceptical.pEdge,
    winsAfter: after.wins,
    lossesAfter: after.losses,
    pEdgeAfter: after.sceptical.pEdge,
  };
}

/**
 * What amendments and late entries did to each record, for the review. It could not be worked out afterwards.
 * A change has one effect on a record, so its amendments to that record must be posted together.
 */
export async function effectsOf(db: Queries, { change, changeId, postings, records }: Posted): Promise<EffectRow[]> {
  const isLate = (add: Entry | undefined): boolean =>
    change.kind === 'log' && add?.stage === 'live' && Date.now() - add.closedAt > LATE_AFTER_MS;
  const noteworthy = new Map(records.map((record) => [recordKey(record), [] as Posting<Entry>[]]));
  for (const posting of postings.filter(({ reverse, add }) => reverse || isLate(add))) {
    const keys = new Set([posting.reverse, posting.add].filter((entry) => entry !== undefined).map(recordKey));
    for (const key of keys) noteworthy.get(key)?.push(posting);
  }
  const effects: EffectRow[] = [];
  for (const record of records) {
    const own = noteworthy.get(recordKey(record)) ?? [];
    if (own.length > 0) effects.push(await effectOn(db, record, changeId, own));
  }
  return change.isMerge ? effects.filter(({ lossesTurned }) => lossesTurned > 0) : effects;
}
