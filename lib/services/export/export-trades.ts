import type { TradeView } from '../../contracts/trades';
import { database } from '../../db/database';
import { latestAnnotations } from '../../db/ledger/annotations';
import { scanEntries } from '../../db/ledger/entry-pages';
import { lastIds } from '../../db/ledger/ledger-rows';
import { allStrategies, strategiesById, strategiesByName } from '../../db/desk/strategies';
import type { Strategy } from '../../domain/ledger/strategy';
import { splitTags, tagChange, type TagChange } from '../../domain/ledger/tags';
import { STAGES, type Entry } from '../../domain/ledger/trade';
import { mapInTurns } from '../../domain/turns';
import { requireNamed } from '../strategies/strategy-view';
import { toTradeView } from '../trades/trade-facts';
import { toCsv, type CsvColumn } from './csv';

/**
 * Importing this file would join rows with the same symbol, side and open time into one position. A trade that
 * stands alone is given a position id of its own to prevent that.
 */
function positionIdOf({ id, positionId, symbol, side, openedAt }: TradeView): string | null {
  return positionId ?? (symbol && side && openedAt ? `trade ${id} ${openedAt}` : null);
}

/** `tags` are those that came with the trade, and `later` is what was done to them with hindsight. */
type ExportedTrade = TradeView & { later?: TagChange };

const COLUMNS: CsvColumn<ExportedTrade>[] = [
  { name: 'strategy', text: (trade) => trade.strategy },
  { name: 'closed_at', figure: (trade) => trade.closedAt },
  { name: 'pnl', figure: (trade) => trade.pnl },
  { name: 'outcome', figure: (trade) => (trade.pnl === null ? trade.outcome : null) },
  { name: 'fees', figure: (trade) => trade.fees },
  { name: 'currency', figure: (trade) => trade.currency },
  { name: 'stage', figure: (trade) => trade.stage },
  { name: 'symbol', text: (trade) => trade.symbol },
  { name: 'side', figure: (trade) => trade.side },
  { name: 'opened_at', figure: (trade) => trade.openedAt },
  { name: 'position_id', text: positionIdOf },
  { name: 'external_id', text: (trade) => trade.externalId },
  { name: 'note', text: (trade) => trade.note },
  { name: 'tags', text: (trade) => trade.tags.join(', ') },
  { name: 'later_tags', text: (trade) => trade.later?.add.join(', ') },
  { name: 'removed_tags', text: (trade) => trade.later?.remove.join(', ') },
];

type EntryPages = AsyncIterable<readonly Entry[]>;

async function* exportedPages(pages: EntryPages, known: readonly Strategy[]): AsyncGenerator<ExportedTrade[]> {
  const db = database().read;
  const strategies = new Map(known.map((strategy) => [strategy.id, strategy]));
  for await (const entries of pages) {
    const unread = new Set(entries.map(({ strategyId }) => strategyId).filter((id) => !strategies.has(id)));
    for (const strategy of await strategiesById(db, [...unread])) strategies.set(strategy.id, strategy);
    const annotations = await latestAnnotations(
      db,
      entries.map(({ tradeId }) => tradeId),
    );
    yield await mapInTurns(entries, (entry) => {
      const trade = toTradeView(entry, strategies.get(entry.strategyId) as Strategy);
      const latest = annotations.get(entry.tradeId);
      return latest ? { ...trade, note: latest.note, later: tagChange(trade.tags, splitTags(latest.tags)) } : trade;
    });
  }
}

/** The product's own CSV. Give it entries as stored, not `withAnnotations`, or later tags will pass for early ones. */
export function entriesToCsv(pages: EntryPages, knownStrategies: readonly Strategy[] = []): AsyncIterable<string> {
  return toCsv(COLUMNS, exportedPages(pages, knownStrategies));
}

async function* entryPages(strategies: readonly Strategy[], asOf: number): EntryPages {
  for (const { id } of strategies.toSorted((x, y) => x.id - y.id))
    for (const stage of STAGES) yield* scanEntries(database().read, { strategyId: id, stage }, { asOf });
}

/** The trades as they stood when it began. The ledger only grows, so a slow reader needs no open transaction. */
export async function exportTrades(name: string | undefined): Promise<AsyncIterable<string>> {
  const db = database().read;
  const { change } = await lastIds(db);
  const strategies =
    name === undefined ? await allStrategies(db) : [requireNamed(await strategiesByName(db, [name]), name)];
  return entriesToCsv(entryPages(strategies, change), strategies);
}
