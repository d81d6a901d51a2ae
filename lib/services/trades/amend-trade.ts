import type { Amendment, Move, TradeHistory } from '../../contracts/trades';
import { type Queries, type Write } from '../../db/database';
import { entriesById, versionsByExternalId } from '../../db/ledger/entries';
import { otherPartsOf } from '../../db/ledger/position-parts';
import { strategiesByName } from '../../db/desk/strategies';
import { DeskError, invalid } from '../../domain/errors';
import { authorise, type Actor } from '../../domain/permissions';
import type { Strategy } from '../../domain/ledger/strategy';
import { differences, type Entry } from '../../domain/ledger/trade';
import { writeAs } from '../access/write-as';
import { authoriseMovingOut } from '../families/moving-out';
import { runJob, type Job } from '../jobs/job';
import { withLedger } from '../ledger/draft';
import type { Posting } from '../ledger/ledger';
import { bringBackArchived } from '../strategies/save-settings';
import { requireNamed, requireStrategy } from '../strategies/strategy-view';
import { readTradeHistory } from './trade-history';

const PAST_TENSE = {
  log: 'logged',
  import: 'imported',
  correct: 'corrected',
  move: 'moved',
  void: 'voided',
  undo: 'undone the import of',
};

/** The entry that the sender was looking at, provided that nobody has changed the trade since. */
export async function requireCurrent(
  db: Queries,
  tradeId: number,
  revision: number,
  called = 'this trade',
): Promise<Entry> {
  const { current, history } = await readTradeHistory(db, tradeId);
  const [entry] = await entriesById(db, current?.revision === revision ? [revision] : []);
  if (entry) return entry;
  const last = history.at(-1);
  if (!last || history.length === 1) throw invalid('revision', `must be ${tradeId}, the trade's only revision`);
  throw new DeskError(
    'conflict',
    `${last.author} has already ${PAST_TENSE[last.kind]} ${called} ("${last.reason}"). Your change was not saved; look at the trade again.`,
  );
}

export async function checkReplacements(db: Queries, postings: readonly Posting[]): Promise<void> {
  if (postings.some(({ reverse, add }) => reverse && add && differences(reverse, add).length === 0))
    throw new DeskError('invalid', 'That would change nothing about the trade.');
  const reversed = new Set(postings.map(({ reverse }) => reverse?.id));
  const versions = await versionsByExternalId(
    db,
    postings.flatMap(({ add }) => add ?? []),
  );
  const other = versions.find(({ current, id }) => current && !reversed.has(id));
  if (other)
    throw new DeskError('conflict', `externalId: "${other.externalId}" already belongs to trade ${other.tradeId}`, {
      field: 'externalId',
    });
}

export interface Amending {
  actor: Actor;
  kind: 'correct' | 'move' | 'void';
  tradeId: number;
  amendment: Amendment;
  postingsFor: (entry: Entry, strategy: Strategy, write: Write) => Promise<Posting[]> | Posting[];
}

export async function amend({ actor, kind, tradeId, amendment, postingsFor }: Amending): Promise<TradeHistory> {
  authorise(actor, 'writeTrades');
  return writeAs(actor, async (write) => {
    const { db } = write;
    const entry = await requireCurrent(db, tradeId, amendment.revision);
    const strategy = await requireStrategy(db, entry.strategyId);
    authorise(actor, 'writeTrades', strategy);
    const postings = await postingsFor(entry, strategy, write);
    if (kind === 'move') await authoriseMovingOut(db, actor, postings);
    await checkReplacements(db, postings);
    // A correction that changes only the note posts nothing.
    if (postings.length > 0)
      await withLedger(write, (ledger) => ledger.post({ actor, kind, reason: amendment.reason }, postings));
    return readTradeHistory(db, tradeId);
  });
}

/** Where a move of one of this strategy's trades leads, provided that the actor may put it there. */
export async function destinationOf(
  write: Write,
  actor: Actor,
  from: Strategy,
  name: string = from.name,
): Promise<Strategy> {
  const to = requireNamed(await strategiesByName(write.db, [name]), name);
  authorise(actor, 'writeTrades', to);
  if (to.currency !== from.currency)
    throw invalid('strategy', `"${to.name}" is in ${to.currency}, and "${from.name}" in ${from.currency}`);
  if (to.id !== from.id) await bringBackArchived(write, actor, [to]);
  return to;
}

function saveMove(actor: Actor, tradeId: number, move: Move): Promise<TradeHistory> {
  const postingsFor: Amending['postingsFor'] = async (entry, from, write) => {
    const to = await destinationOf(write, actor, from, move.strategy);
    const parts = [entry, ...(move.wholePosition ? await otherPartsOf(write.db, entry) : [])];
    return parts.map((part) => ({
      reverse: part,
      add: { ...part, strategyId: to.id, stage: move.stage ?? part.stage },
    }));
  };
  return amend({ actor, kind: 'move', tradeId, amendment: move, postingsFor });
}

export const movePositionJob: Job<Parameters<typeof saveMove>, TradeHistory> = {
  name: 'move-position',
  lane: 'desk',
  run: (input) => saveMove(...input),
};

/** A position may have any number of parts. */
export function moveTrade(actor: Actor, tradeId: number, move: Move): Promise<TradeHistory> {
  return move.wholePosition ? runJob(movePositionJob, [actor, tradeId, move]) : saveMove(actor, tradeId, move);
}

export function voidTrade(actor: Actor, tradeId: number, amendment: Amendment): Promise<TradeHistory> {
  return amend({ actor, kind: 'void', tradeId, amendment, postingsFor: (entry) => [{ reverse: entry }] });
}
