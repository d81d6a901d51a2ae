import type { SkipReason } from '../../domain/import';
import type { Money } from '../../domain/money/money';
import type { FileTrade, Format, Reading } from '../format';
import type { RowReader } from '../row-reader';
import { textOf, type Row } from '../table';
import { entryId } from './entry-id';
import { filledCells, inEnglish } from './listing';
import { amountAfter, METATRADER_TIME, NET_PROFIT, sideOfType } from './metatrader';
import { OpenOrders } from './mt4-orders';
import { Uncounted } from './uncounted';

const COLUMNS = '#,Time,Type,Order,Size,Price,S / L,T / P,Profit,Balance';

function isHeader(row: Row, next: Row | undefined): boolean {
  const [names, [number, time = '', type = '']] = [filledCells(row), next?.cells.map(textOf) ?? []];
  const hasProfit = textOf(next?.cells[8]) !== '';
  const isItsShape = row.cells.length === 10 && names.length === 10 && !/\d/.test(names.join());
  return isItsShape && number === '1' && METATRADER_TIME.test(time) && /^(buy|sell)/.test(type) && !hasProfit;
}

/** A log of what happened to each order. Rows with a Profit are closes, net of swap and commission. */
function open(head: readonly Row[]): Reading | undefined {
  const at = head.findIndex((row, index) => isHeader(row, head[index + 1]));
  const written = head[at];
  if (!written) return undefined;
  const { columns, row: headerRow } = inEnglish(written, COLUMNS);
  const [, time, type, ticket, size, , , , profit] = columns;
  const above = head.slice(0, at).map(filledCells);
  const strategy = /^Strategy Tester: (.+)/.exec(above[0]?.[0] ?? '')?.[1];
  const symbol = above.find((cells) => cells.length === 2)?.[1]?.split(' ')[0];
  const orders = new OpenOrders();
  let ownTotal: Money | undefined;

  function read(row: RowReader): FileTrade | SkipReason | undefined {
    if (row.line <= headerRow.line) {
      ownTotal ??= amountAfter(row, NET_PROFIT);
      return undefined;
    }
    const [side, lots, when] = [sideOfType(row.text(type)), row.amount(size) ?? 0n, row.requiredTime(time)];
    const [number, event] = [row.text(ticket), row.text(type)];
    if (side) {
      // Times have no seconds, so only its number tells an order from another of the same minute.
      const positionId = entryId({ symbol, side, openedAt: when }, `order ${number}`);
      orders.open(number, { side, openedAt: when, positionId, size: lots, rolled: 0n });
      return 'opening-fill';
    }
    if (/^(delete|expiration)/.test(event)) return 'cancelled';
    // Some brokers charge swap by closing and reopening each order overnight. That is no exit.
    if (event === 'swap close') orders.rollOut(number, lots, row.requiredAmount(profit));
    if (event === 'swap open') orders.rollIn(number, lots);
    if (/^swap (close|open)$/.test(event)) return undefined;
    if (row.text(profit) === '' && !/^(close|t\/p|s\/l)/.test(event)) return undefined;
    const booked = row.requiredAmount(profit);
    const order = orders.close(number, lots);
    const [pnl, positionId] = [booked + (order?.rolled ?? 0n), order?.positionId];
    return { closedAt: when, openedAt: order?.openedAt, side: order?.side, pnl, positionId, strategy, symbol };
  }

  function finish(): string[] {
    const rollovers = new Uncounted('Rollovers of orders that are still open');
    rollovers.add(orders.rolledButOpen);
    return rollovers.remarks();
  }

  return { read, finish, hasFees: true, stage: 'backtest', decimalMark: 'point', ownTotal: () => ownTotal };
}

export const mt4Tester: Format = { name: 'MetaTrader 4 tester report', open };
