import type { Queries } from '../../db/database';
import { latestAnnotations } from '../../db/ledger/annotations';
import { versionsByExternalId } from '../../db/ledger/entries';
import { knownEntriesByExternalId } from '../../db/ledger/known-entries';
import { DeskError } from '../../domain/errors';
import { addUnder } from '../../domain/groups';
import { differences, recordKey, type Entry, type TradeFacts } from '../../domain/ledger/trade';

/** A version of a trade that has an external id. */
export interface Holder<Facts extends TradeFacts = Entry> {
  facts: Facts;
  current: boolean;
  /** What a refusal calls it. */
  called: string;
  annotation?: Pick<Entry, 'note' | 'tags'>;
}

/** External ids are scoped to a strategy and stage. */
export function externalKey(trade: TradeFacts): string {
  return `${recordKey(trade)} ${trade.externalId}`;
}

export function holderOf(entry: Entry, current: boolean): Holder {
  return { facts: entry, current, called: `trade ${entry.tradeId}` };
}

/** The ids of those that no undo has taken back. */
async function stillKnown(db: Queries, entries: readonly Entry[]): Promise<Set<number>> {
  const known = new Set<number>();
  for (const [key, record] of new Map(entries.map((entry) => [recordKey(entry), entry]))) {
    const ids = new Set(entries.filter((entry) => recordKey(entry) === key).map(({ externalId }) => externalId ?? ''));
    for (const { id } of await knownEntriesByExternalId(db, record, [...ids])) known.add(id);
  }
  return known;
}

/** The stored versions with these trades' external ids, by `externalKey`. What was undone may be sent again. */
export async function storedHolders(db: Queries, trades: readonly TradeFacts[]): Promise<Map<string, Holder[]>> {
  const versions = await versionsByExternalId(db, [
    ...new Map(trades.map((each) => [externalKey(each), each])).values(),
  ]);
  const known = await stillKnown(
    db,
    versions.filter(({ current }) => !current),
  );
  const annotations = await latestAnnotations(
    db,
    versions.map(({ tradeId }) => tradeId),
  );
  const holders = new Map<string, Holder[]>();
  for (const { current, ...entry } of versions.filter(({ current, id }) => current || known.has(id))) {
    const holder = { ...holderOf(entry, current), annotation: annotations.get(entry.tradeId) };
    addUnder(holders, externalKey(entry), holder);
  }
  return holders;
}

/** The holder of its external id that a trade repeats. A resent trade must not undo a correction, a void or an annotation. */
export function findRepeated<Found extends Holder<TradeFacts>>(
  holders: readonly Found[],
  facts: TradeFacts,
  timeWasGiven: boolean,
): Found | undefined {
  const repeats = (holder: Found): boolean =>
    differences(holder.facts, facts).every(
      (fact) => (fact === 'closedAt' && !timeWasGiven) || (fact === 'note' && holder.annotation !== undefined),
    );
  const current = holders.find((holder) => holder.current);
  if (current && repeats(current)) return current;
  const clash = current ?? holders.find(repeats);
  if (!clash) return undefined;
  const state = current ? 'has other values; correct that trade instead' : 'has since been voided or moved';
  throw new DeskError('conflict', `externalId: "${facts.externalId}" is ${clash.called}, which ${state}`, {
    field: 'externalId',
  });
}
