import type { SkipReason } from '../../domain/import';
import type { Money } from '../../domain/money/money';
import { splitAmount, typedValue } from '../../domain/money/written-amount';
import type { FileTrade, Format, Reading, Simulation } from '../format';
import { headerIn } from '../header';
import { quote, unreadable } from '../problems';
import type { RowReader } from '../row-reader';
import type { Row } from '../table';
import { sideOfWord } from '../values/words';
import { entryId } from './entry-id';
import { rowsUnder, timeWithout } from './listing';

/** BP follows the entry that begins a position, and EP the exit that ends it. */
const MARK = /\s+[BE]P$/;
const SIM_SYMBOL: Simulation = { stage: 'paper', reason: 'The file marks a symbol [Sim]' };

function open(head: readonly Row[]): Reading | undefined {
  const header = headerIn(
    head,
    (found) => found.has('Trade Type', 'Entry DateTime', 'Exit DateTime') && found.find(/^profitloss[cpt]$/),
  );
  if (!header) return undefined;
  const [side, opened, closed] = header.all('Trade Type', 'Entry DateTime', 'Exit DateTime');
  const [symbol, account, fees] = ['Symbol', 'Account', 'Commission (C)'].map((name) => header.find(name));
  const profit = header.find('Profit/Loss (C)');
  const otherUnit = header.find(/^profitloss[pt]$/);
  /** The first trade of each position that has begun and not ended, by account and symbol. */
  const begun = new Map<string, FileTrade>();
  let ownTotal: Money | undefined;

  function positionOf(row: RowReader, trade: FileTrade): string | undefined {
    const book = `${trade.account} ${trade.symbol}`;
    if (row.text(opened).endsWith('BP')) begun.set(book, trade);
    const first = begun.get(book);
    if (row.text(closed).endsWith('EP')) begun.delete(book);
    // In a list that has been sorted another way, a row may follow the start of a position that is not its own.
    const follows = first?.openedAt && trade.openedAt && first.openedAt.clock <= trade.openedAt.clock;
    return entryId(follows && first.side === trade.side ? first : trade);
  }

  const readTrades = rowsUnder(header, closed, (row) => {
    if (row.text(closed) === '' && row.text(opened) !== '') return 'open';
    const trade: FileTrade = {
      closedAt: timeWithout(MARK, row, closed) ?? row.requiredTime(closed),
      openedAt: timeWithout(MARK, row, opened),
      pnl: row.requiredAmount(profit),
      fees: row.amount(fees),
      // The account follows the symbol in brackets, on its first row only.
      symbol: row.text(symbol).replace(/^\[Sim\]\s*|\s+\(.*\)$/gi, ''),
      side: row.word(side, sideOfWord, 'long or short'),
      account: row.text(account),
      simulation: /^\[Sim\]/i.test(row.text(symbol)) ? SIM_SYMBOL : undefined,
    };
    return { ...trade, positionId: positionOf(row, trade) };
  });

  function read(row: RowReader): FileTrade | SkipReason | undefined {
    if (!profit)
      throw unreadable(
        `has ${quote(otherUnit?.name ?? '')}, which is points or ticks, not money. In Sierra Chart, show profit and loss as a currency value, and save the list again.`,
      );
    const stated = /^Total:(.+)/.exec(row.text(profit))?.[1];
    if (stated === undefined) return readTrades(row);
    const written = splitAmount(stated);
    const total = written && typedValue(written, '.');
    if (total !== undefined) ownTotal = total + (ownTotal ?? 0n);
    return 'totals';
  }

  return { read, hasFees: true, pointByDefault: true, ownTotal: () => ownTotal };
}

export const sierraChart: Format = { name: 'Sierra Chart trades list', open };
