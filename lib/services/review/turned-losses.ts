import type { Queries } from '../../db/database';
import { versionsOfPositions, type PartVersion } from '../../db/ledger/entries';
import { versionsOfTrades } from '../../db/ledger/imported-entries';
import { positionOf } from '../../domain/ledger/position';
import { outcomeOf, recordKey, type Entry, type Outcome } from '../../domain/ledger/trade';
import type { Money } from '../../domain/money/money';
import type { Posting, RecordChange } from '../ledger/ledger';

/** Whether a trade, in its versions so far, has been a loss anywhere since it was last a live win. */
function wasLoss(versions: readonly Entry[], band: Money): boolean {
  const last = versions.findLast((version) => settles(version, band));
  return last !== undefined && outcomeOf(last, band) === 'loss';
}

/** A scratch, or a win outside the live record, may be only a step from a loss, so the versions before it matter. */
function settles(version: Entry, band: Money): boolean {
  const outcome = outcomeOf(version, band);
  return outcome === 'loss' || (outcome === 'win' && version.stage === 'live');
}

async function turnedTrades(db: Queries, record: RecordChange, postings: readonly Posting<Entry>[]): Promise<number> {
  const band = record.strategy.scratchBand;
  const replaced = postings.flatMap(({ reverse, add }) =>
    reverse && add && recordKey(add) === recordKey(record) && outcomeOf(add, band) === 'win' ? reverse : [],
  );
  const unsettled = replaced.filter((entry) => entry.id !== entry.tradeId && !settles(entry, band));
  const trades = await versionsOfTrades(db, unsettled);
  return replaced.filter((entry) => wasLoss(trades.get(entry.tradeId)?.versions ?? [entry], band)).length;
}

/** Whether a position was a loss when it was last a win or a loss, looking just before each amendment to it. */
function wasLosingPosition(parts: readonly PartVersion[], band: Money): boolean {
  const amendments = [...new Set(parts.flatMap(({ reversedBy }) => reversedBy ?? []))].sort((x, y) => y - x);
  for (const change of [Infinity, ...amendments]) {
    const then = parts.filter(({ changeId, reversedBy }) => changeId < change && (reversedBy ?? Infinity) >= change);
    const outcome: Outcome = positionOf(then, band).outcome;
    if (outcome !== 'scratch') return outcome === 'loss';
  }
  return false;
}

/** A position can be turned though no single trade changes sign, such as by taking out its losing part. */
async function turnedPositions(
  db: Queries,
  record: RecordChange,
  postings: readonly Posting<Entry>[],
): Promise<number> {
  if (record.after.wins <= record.before.wins) return 0;
  const band = record.strategy.scratchBand;
  const amended = postings
    .flatMap(({ reverse, add }) => (reverse ? [reverse, add ?? reverse] : []))
    .filter((part) => part.positionId !== null && recordKey(part) === recordKey(record));
  const removed = new Set(record.trades.removed.map(({ id }) => id));
  const positions = new Map<string | null, { stored: PartVersion[]; now: Entry[] }>();
  for (const part of await versionsOfPositions(db, amended)) {
    const position = positions.get(part.positionId) ?? { stored: [], now: [] };
    position.stored.push(part);
    if (part.reversedBy === null && !removed.has(part.id)) position.now.push(part);
    positions.set(part.positionId, position);
  }
  for (const part of record.trades.added) positions.get(part.positionId)?.now.push(part);
  return [...positions.values()].filter(
    ({ stored, now }) => positionOf(now, band).outcome === 'win' && wasLosingPosition(stored, band),
  ).length;
}

/**
 * How many losses these postings made into wins of a live record, at once or as the last of several steps.
 * `db` must not have the postings yet.
 */
export async function lossesTurnedBy(
  db: Queries,
  record: RecordChange,
  postings: readonly Posting<Entry>[],
): Promise<number> {
  if (record.stage !== 'live') return 0;
  const { before, after } = record;
  const isSwapped = after.wins > before.wins && after.losses < before.losses;
  return (
    (await turnedTrades(db, record, postings)) || (await turnedPositions(db, record, postings)) || Number(isSwapped)
  );
}
