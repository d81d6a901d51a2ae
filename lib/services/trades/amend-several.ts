import type { Amended, BulkMove, BulkVoid } from '../../contracts/trade-list';
import type { Queries, Write } from '../../db/database';
import { strategiesById } from '../../db/desk/strategies';
import { entriesById, IS_CURRENT, partsOfPositions } from '../../db/ledger/entries';
import { DeskError, invalid } from '../../domain/errors';
import type { PositionExtent } from '../../domain/ledger/housekeeping';
import { positionKey } from '../../domain/ledger/position';
import type { Strategy } from '../../domain/ledger/strategy';
import { recordKey, type Entry } from '../../domain/ledger/trade';
import { authorise, type Actor } from '../../domain/permissions';
import { plural } from '../../domain/wording/format';
import { writeAs } from '../access/write-as';
import { authoriseMovingOut } from '../families/moving-out';
import { runJob, type Job } from '../jobs/job';
import { withLedger } from '../ledger/draft';
import type { Posting } from '../ledger/ledger';
import { checkReplacements, destinationOf, requireCurrent } from './amend-trade';

type Moving = Required<Posting<Entry>>;

async function requireAllCurrent(db: Queries, trades: BulkVoid['trades']): Promise<Entry[]> {
  const revisions = trades.map(({ revision }) => revision);
  const current = new Map((await entriesById(db, revisions, IS_CURRENT)).map((entry) => [entry.id, entry]));
  const entries: Entry[] = [];
  for (const { id, revision } of trades) {
    const entry = current.get(revision);
    entries.push(entry?.tradeId === id ? entry : await requireCurrent(db, id, revision, `trade ${id}`));
  }
  return entries;
}

/** Taking part of a position changes its outcome, or counts it twice, so the sender must say which they mean. */
async function withOtherParts(db: Queries, entries: Entry[], extent: PositionExtent | undefined): Promise<Entry[]> {
  if (extent === 'split') return entries;
  const named = new Set(entries.map(({ id }) => id));
  const others = [...(await partsOfPositions(db, entries)).values()].flat().filter(({ id }) => !named.has(id));
  if (others.length === 0 || extent === 'whole') return [...entries, ...others];
  const positions = plural(new Set(others.map(positionKey)).size, 'position');
  const problem = `this would split ${positions}, leaving ${plural(others.length, 'other trade')} behind. Choose whole or split`;
  throw invalid('positions', problem, { otherParts: others.length });
}

/** Ids are scoped to a record, so trades from two may clash where they arrive. */
async function refuseClashes(db: Queries, moves: readonly Moving[], join: boolean | undefined): Promise<void> {
  const externalIds = new Map<string, number>();
  for (const { add } of moves.filter(({ add }) => add.externalId !== null)) {
    const key = `${recordKey(add)} ${add.externalId}`;
    if (externalIds.has(key))
      throw new DeskError(
        'conflict',
        `Trades ${externalIds.get(key)} and ${add.tradeId} have the same external id, "${add.externalId}", so they cannot be in one strategy and stage.`,
      );
    externalIds.set(key, add.tradeId);
  }
  if (join) return;
  const parts = moves.filter(({ add }) => add.positionId !== null);
  const there = await partsOfPositions(
    db,
    parts.map(({ add }) => add),
  );
  const origins = new Map<string, string>();
  for (const { reverse, add } of parts) {
    const [key, origin] = [positionKey(add), recordKey(reverse)];
    if (there.get(key)?.length || (origins.get(key) ?? origin) !== origin)
      throw invalid(
        'join',
        `two positions called "${add.positionId}" would become one. Accept that, or correct one's id first`,
      );
    origins.set(key, origin);
  }
}

async function movesOf(
  write: Write,
  actor: Actor,
  named: Entry[],
  from: Strategy[],
  move: BulkMove,
): Promise<Moving[]> {
  const destinations = new Map<number, number>();
  for (const strategy of from)
    destinations.set(strategy.id, (await destinationOf(write, actor, strategy, move.strategy)).id);
  const moved = (entry: Entry): Entry => ({
    ...entry,
    strategyId: destinations.get(entry.strategyId) as number,
    stage: move.stage ?? entry.stage,
  });
  const leaving = named.filter((entry) => recordKey(moved(entry)) !== recordKey(entry));
  if (leaving.length === 0) throw new DeskError('invalid', 'Every one of these trades is already there.');
  const entries = await withOtherParts(write.db, leaving, move.positions);
  const moves = entries.map((entry) => ({ reverse: entry, add: moved(entry) }));
  await authoriseMovingOut(write.db, actor, moves);
  await refuseClashes(write.db, moves, move.join);
  await checkReplacements(write.db, moves);
  return moves;
}

function saveSeveral(actor: Actor, kind: 'move' | 'void', request: BulkMove): Promise<Amended> {
  return writeAs(actor, async (write) => {
    const { db } = write;
    const named = await requireAllCurrent(db, request.trades);
    const strategies = await strategiesById(db, [...new Set(named.map(({ strategyId }) => strategyId))]);
    for (const strategy of strategies) authorise(actor, 'writeTrades', strategy);
    const postings =
      kind === 'move'
        ? await movesOf(write, actor, named, strategies, request)
        : (await withOtherParts(db, named, request.positions)).map((reverse) => ({ reverse }));
    await withLedger(write, (ledger) => ledger.post({ actor, kind, reason: request.reason }, postings));
    return { changed: postings.length };
  });
}

export const amendSeveralJob: Job<Parameters<typeof saveSeveral>, Amended> = {
  name: 'amend-several',
  lane: 'desk',
  run: (input) => saveSeveral(...input),
};

/** Moves or voids trades as one change: all of them, or none. */
export function amendSeveral(actor: Actor, kind: 'move' | 'void', request: BulkMove): Promise<Amended> {
  authorise(actor, 'writeTrades');
  return runJob(amendSeveralJob, [actor, kind, request]);
}
