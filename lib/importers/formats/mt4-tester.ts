import type { SkipReason } from '../../domain/import';
import type { Money } from '../../domain/money/money';
import type { FileTrade, Format, Reading } from '../format';
import type { RowReader } from '../row-reader';
import { textOf, type Row } from '../table';
import { filledCells, inEnglish } from './listing';
import { amountAfter, METATRADER_TIME, NET_PROFIT, sideOfType } from './metatrader';

const COLUMNS = '#,Time,Type,Order,Size,Price,S / L,T / P,Profit,Balance';

type Order = Pick<FileTrade, 'side' | 'openedAt'> & { size: Money };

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
  const orders = new Map<string, Order>();
  /** The part of an order left after a partial close. The next row reopens it under a new order number. */
  let remainder: Order | undefined;
  let ownTotal: Money | undefined;

  function read(row: RowReader): FileTrade | SkipReason | undefined {
    if (row.line <= headerRow.line) {
      ownTotal ??= amountAfter(row, NET_PROFIT);
      return undefined;
    }
    const [side, lots, when] = [sideOfType(row.text(type)), row.amount(size) ?? 0n, row.requiredTime(time)];
    if (side) {
      orders.set(row.text(ticket), remainder?.size === lots ? remainder : { side, openedAt: when, size: lots });
      remainder = undefined;
      return 'opening-fill';
    }
    if (/^(delete|expiration)/.test(row.text(type))) return 'cancelled';
    if (row.text(profit) === '' && !/^(close|t\/p|s\/l)/.test(row.text(type))) return undefined;
    const pnl = row.requiredAmount(profit);
    const order = orders.get(row.text(ticket));
    orders.delete(row.text(ticket));
    remainder = order && order.size > lots ? { ...order, size: order.size - lots } : undefined;
    return { closedAt: when, openedAt: order?.openedAt, side: order?.side, pnl, strategy, symbol };
  }

  return { read, hasFees: true, stage: 'backtest', decimalMark: 'point', ownTotal: () => ownTotal };
}

export const mt4Tester: Format = { name: 'MetaTrader 4 tester report', open };
