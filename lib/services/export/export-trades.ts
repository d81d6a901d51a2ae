import type { TradeView } from '../../contracts/trades';
import { database } from '../../db/database';
import { scanEntries } from '../../db/ledger/entry-pages';
import { lastIds } from '../../db/ledger/ledger-rows';
import { allStrategies, strategiesByName } from '../../db/desk/strategies';
import type { Strategy } from '../../domain/ledger/strategy';
import { STAGES } from '../../domain/ledger/trade';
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

const COLUMNS: CsvColumn<TradeView>[] = [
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
];

async function* tradePages(strategies: readonly Strategy[], asOf: number): AsyncGenerator<TradeView[]> {
  for (const strategy of strategies) {
    for (const stage of STAGES) {
      for await (const entries of scanEntries(database().read, { strategyId: strategy.id, stage }, { asOf })) {
        yield await mapInTurns(entries, (entry) => toTradeView(entry, strategy));
      }
    }
  }
}

/** The trades as they stood when it began. The ledger only grows, so a slow reader needs no open transaction. */
export async function exportTrades(name: string | undefined): Promise<AsyncIterable<string>> {
  const db = database().read;
  const { change } = await lastIds(db);
  const strategies =
    name === undefined ? await allStrategies(db) : [requireNamed(await strategiesByName(db, [name]), name)];
  return toCsv(
    COLUMNS,
    tradePages(
      strategies.sort((x, y) => x.id - y.id),
      change,
    ),
  );
}
