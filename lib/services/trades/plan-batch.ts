import type { DeskRow, Queries } from '../../db/database';
import { strategiesByName, type StrategyRow } from '../../db/desk/strategies';
import { isDeskError } from '../../domain/errors';
import { grouped } from '../../domain/groups';
import { nameKey } from '../../domain/ledger/strategy';
import { checkFacts, type TradeFacts } from '../../domain/ledger/trade';
import { authorise } from '../../domain/permissions';
import { draftOf, inDraftSizes, type Draft } from '../ledger/draft';
import { Ledger, type Change } from '../ledger/ledger';
import { requireNamed } from '../strategies/strategy-view';
import { externalKey, findRepeated, storedHolders, type Holder } from './external-ids';
import { checkAt, refuseAt, type BatchRow } from './read-batch';
import { factsOfNew } from './trade-facts';

/** Small, since a part whose strategy is written to meanwhile is planned again under the lock. */
const ROWS_A_PART = 500;

export interface BatchRequest {
  change: Change;
  /** The close time of the trades that give none. */
  receivedAt: number;
}

/** What a batch would do to some of its strategies. */
export interface BatchPart {
  rows: BatchRow[];
  strategies: StrategyRow[];
  /** Of every row, whether it is added or a duplicate. */
  facts: TradeFacts[];
  /** The ids of the stored entries that its rows repeat. */
  repeated: number[];
  draft: Draft;
}

type CheckedRow = BatchRow & { facts: TradeFacts };

/** Each strategy's trades stay together, in the order sent. */
export function inParts(rows: readonly BatchRow[]): BatchRow[][] {
  const byStrategy = grouped(rows, ({ trade }) => nameKey(trade.strategy));
  return inDraftSizes([...byStrategy.values()], ({ length }) => length, ROWS_A_PART).map((part) => part.flat());
}

async function sortOutRepeats(db: Queries, rows: CheckedRow[]): Promise<{ fresh: CheckedRow[]; repeated: number[] }> {
  const holders: Map<string, Holder<TradeFacts & { id?: number }>[]> = await storedHolders(
    db,
    rows.map(({ facts }) => facts),
  );
  const repeated = new Set<number>();
  const fresh = rows.filter(({ index, trade, facts }) => {
    if (facts.externalId === null) return true;
    const known = holders.get(externalKey(facts)) ?? [];
    const found = checkAt(index, () => findRepeated(known, facts, trade.closedAt !== undefined));
    if (!found) holders.set(externalKey(facts), [{ facts, current: true, called: `also trades.${index}` }]);
    else if (found.facts.id !== undefined) repeated.add(found.facts.id);
    return !found;
  });
  return { fresh, repeated: [...repeated] };
}

async function postAll(ledger: Ledger, change: Change, rows: readonly CheckedRow[]): Promise<void> {
  try {
    if (rows.length > 0)
      await ledger.post(
        change,
        rows.map(({ facts }) => ({ add: facts })),
      );
  } catch (error) {
    // The ledger refuses a position as a whole. Posting one trade at a time finds the one that spoils it.
    if (isDeskError(error) && error.code === 'invalid')
      for (const { index, facts } of rows)
        await ledger.post(change, [{ add: facts }]).catch((refusal: unknown) => refuseAt(index, refusal));
    throw error;
  }
}

/** It only reads. */
export async function planBatchPart(
  db: Queries,
  desk: DeskRow,
  { change, receivedAt }: BatchRequest,
  rows: BatchRow[],
): Promise<BatchPart> {
  const named = await strategiesByName(db, new Set(rows.map(({ trade }) => trade.strategy)));
  const checked = rows.map(({ index, trade }) => {
    const strategy = checkAt(index, () => requireNamed(named, trade.strategy));
    checkAt(index, () => authorise(change.actor, 'writeTrades', strategy), 'strategy');
    const facts = checkAt(index, () => factsOfNew(trade, strategy, desk.timeZone, receivedAt));
    checkAt(index, () => checkFacts(facts, receivedAt));
    return { index, trade, facts };
  });
  const { fresh, repeated } = await sortOutRepeats(db, checked);
  const strategies = [...named.values()];
  const ledger = await Ledger.open(db, strategies);
  await postAll(ledger, change, fresh);
  return { rows, strategies, facts: checked.map(({ facts }) => facts), repeated, draft: await draftOf(ledger, desk) };
}
