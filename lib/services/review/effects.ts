import type { EffectRow } from '../../db/ledger/effect-rows';
import { outcomeOf, recordKey, type Entry } from '../../domain/ledger/trade';
import { DAY_MS } from '../../domain/time/calendar';
import type { Posted, Posting, RecordChange } from '../ledger/ledger';
import { snapshotOf } from '../standings/snapshot';

const LATE_AFTER_MS = 3 * DAY_MS;

function effectOn(record: RecordChange, changeId: number, postings: readonly Posting<Entry>[]): EffectRow {
  const { strategyId, stage, strategy } = record;
  const [before, after] = [snapshotOf(record.before, strategy), snapshotOf(record.after, strategy)];
  const outcomeHere = (entry: Entry | undefined): string | undefined =>
    entry && recordKey(entry) === recordKey(record) ? outcomeOf(entry, strategy.scratchBand) : undefined;
  const turned = postings.filter(({ reverse, add }) => outcomeHere(reverse) === 'loss' && outcomeHere(add) === 'win');
  // Taking out a position's losing part turns it too, though no single trade has changed sign.
  const turnedPosition = after.wins > before.wins && after.losses < before.losses;
  return {
    changeId,
    strategyId,
    stage,
    trades: postings.length,
    lossesTurned: turned.length || Number(turnedPosition),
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
export function effectsOf({ change, changeId, postings, records }: Posted): EffectRow[] {
  const isLate = (add: Entry | undefined): boolean =>
    change.kind === 'log' && add?.stage === 'live' && Date.now() - add.closedAt > LATE_AFTER_MS;
  const noteworthy = new Map(records.map((record) => [recordKey(record), [] as Posting<Entry>[]]));
  for (const posting of postings.filter(({ reverse, add }) => reverse || isLate(add))) {
    const keys = new Set([posting.reverse, posting.add].filter((entry) => entry !== undefined).map(recordKey));
    for (const key of keys) noteworthy.get(key)?.push(posting);
  }
  return records.flatMap((record) => {
    const own = noteworthy.get(recordKey(record)) ?? [];
    return own.length > 0 ? effectOn(record, changeId, own) : [];
  });
}
