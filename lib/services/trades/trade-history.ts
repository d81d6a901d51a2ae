import type { Removal, TradeDetail, TradeHistory, TradePage, TradePageQuery } from '../../contracts/trades';
import { database, type Queries } from '../../db/database';
import { readDesk } from '../../db/desk/desk';
import { strategiesById } from '../../db/desk/strategies';
import { withAnnotations } from '../../db/ledger/annotations';
import { entriesById } from '../../db/ledger/entries';
import { pageOfEntries } from '../../db/ledger/entry-pages';
import { otherPartsOf } from '../../db/ledger/position-parts';
import { removalsOf, type RemovalRow } from '../../db/ledger/removals';
import { DeskError } from '../../domain/errors';
import { cursorOf, readCursor } from '../../domain/ledger/cursor';
import { spanOf } from '../../domain/time/period';
import { splitTags } from '../../domain/ledger/tags';
import type { ChangeKind } from '../../domain/ledger/trade';
import { toAuthorship, toSignature } from '../access/authorship';
import { requireStrategy } from '../strategies/strategy-view';
import { toTradeView } from './trade-facts';

export async function readTradeHistory(db: Queries, tradeId: number): Promise<TradeHistory> {
  const first = await db.entry.findFirst({ where: { id: tradeId, tradeId }, select: { change: true } });
  if (!first) throw new DeskError('not_found', `There is no trade ${tradeId}.`);
  const reversals = await db.reversal.findMany({
    where: { tradeId },
    orderBy: { entryId: 'asc' },
    include: { change: true },
  });

  const history: TradeHistory['history'] = [];
  for (const { change, replacementId } of [{ change: first.change, replacementId: tradeId }, ...reversals]) {
    const [entry] = await entriesById(db, replacementId === null ? [] : [replacementId]);
    const [strategy] = await strategiesById(db, entry ? [entry.strategyId] : []);
    const trade = entry && strategy ? toTradeView(entry, strategy) : null;
    history.push({ ...toAuthorship(change), kind: change.kind as ChangeKind, trade });
  }
  const rows = await db.annotation.findMany({ where: { tradeId }, orderBy: { id: 'asc' } });
  const annotations = rows.map((row) => ({ ...toSignature(row), note: row.note, tags: splitTags(row.tags) }));
  const stored = history.at(-1)?.trade ?? null;
  const latest = annotations.at(-1);
  const current = stored && latest ? { ...stored, note: latest.note, tags: latest.tags } : stored;
  return { current, history, annotations };
}

export async function getTrade(tradeId: number): Promise<TradeDetail> {
  const db = database().read;
  const trade = await readTradeHistory(db, tradeId);
  const [entry] = await entriesById(db, trade.current ? [trade.current.revision] : []);
  return { ...trade, otherParts: entry ? (await otherPartsOf(db, entry)).length : 0 };
}

function toRemoval(row: RemovalRow): Removal {
  const { kind, strategyId, strategy, stage } = row;
  return { ...toAuthorship(row), kind, movedTo: strategyId === null ? null : { strategyId, strategy, stage } };
}

export async function listTrades(
  strategyId: number,
  { stage, show, order, cursor, limit, ...period }: TradePageQuery,
): Promise<TradePage> {
  const db = database().read;
  const strategy = await requireStrategy(db, strategyId);
  const after = readCursor(cursor);
  const span = spanOf(period, (await readDesk(db)).timeZone);
  const entries = await pageOfEntries(db, { strategyId, stage }, { span, show, order, after, limit: limit + 1 });
  const last = entries.length > limit ? entries[limit - 1] : undefined;
  const removed = await removalsOf(db, show === 'removed' ? entries.map(({ id }) => id) : []);
  const removals = new Map(removed.map((row) => [row.entryId, toRemoval(row)]));
  return {
    trades: (await withAnnotations(db, entries.slice(0, limit))).map((entry) => ({
      ...toTradeView(entry, strategy),
      removal: removals.get(entry.id),
    })),
    nextCursor: last ? cursorOf(last) : null,
  };
}
