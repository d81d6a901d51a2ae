import type { Money } from '../../domain/money/money';
import type { Side } from '../../domain/ledger/trade';
import type { Reading } from '../format';
import { Header } from '../header';
import type { RowReader } from '../row-reader';
import type { Row } from '../table';
import { idIn, ticketId } from '../values/ids';
import { filledCells, inEnglish } from './listing';
import { sideOfType } from './metatrader';
import { OpenEntries } from './mt5-entries';
import { orderLabels, type LinkedOrders } from './order-labels';

const POSITIONS = 'Time,Position,Symbol,Type,Volume,Price,S / L,T / P,Time,Price,Commission,Swap,Profit';
const DEALS: Record<number, string | undefined> = {
  13: 'Time,Deal,Symbol,Type,Direction,Volume,Price,Order,Commission,Swap,Profit,Balance,Comment',
  14: 'Time,Deal,Symbol,Type,Direction,Volume,Price,Order,Commission,Fee,Swap,Profit,Balance,Comment',
};
const DEAL_COLUMNS = ['Time', 'Deal', 'Symbol', 'Type', 'Direction', 'Volume', 'Profit'];
const CHARGES = ['Commission', 'Fee', 'Swap'];

export function isPositionsHeader(header: Header): boolean {
  return header.all('Time').length === 2 && header.has('Symbol', 'Type', 'Commission', 'Swap', 'Profit');
}

export function isDealsHeader(header: Header): boolean {
  return DEAL_COLUMNS.every((name) => header.all(name).length === 1);
}

/**
 * The row as the header of one of the report's tables, if it is one. Translated headers are known by their shape:
 * Positions has its words for time and price twice, and Deals is the only other table as wide.
 */
export function sectionHeader(row: Row): Header | undefined {
  const names = filledCells(row);
  if (names.length < 8 || names.some((name) => /\d/.test(name))) return undefined;
  const header = new Header(row);
  if (header.has('Symbol', 'Type', 'Price')) return header;
  const isPositions = names.length === 13 && names[0] === names[8] && names[5] === names[9];
  const english = isPositions ? POSITIONS : header.find(/^sl/) ? undefined : DEALS[names.length];
  return english ? inEnglish(row, english) : header;
}

export function positions(header: Header, account: string | undefined, orders: LinkedOrders): Reading['read'] {
  const [opened, closed] = header.all('Time');
  const [id, symbol, type, profit] = ['Position', 'Symbol', 'Type', 'Profit'].map((name) => header.find(name));
  const charges = header.all(...CHARGES);
  const seen = new Set<string | undefined>();
  return (row) => {
    if (row.text(closed) === '') return 'open';
    const [charged, positionId] = [row.sum(charges), idIn(row, id)];
    const trade = {
      closedAt: row.requiredTime(closed),
      openedAt: row.time(opened),
      pnl: row.requiredAmount(profit) + charged,
      fees: -charged,
      symbol: row.text(symbol),
      side: row.word(type, sideOfType, 'buy or sell'),
      positionId,
      origin: positionId ? orders.originOf(positionId) : { account },
      // On a netting account a reversed position keeps its number, so only the number's first use is an id.
      externalId: seen.has(positionId) ? undefined : ticketId(account, positionId),
    };
    seen.add(positionId);
    return trade;
  };
}

/**
 * Reads the money in a deal that no position includes: a separate charge, or the deal's Fee if the Positions table has
 * no column for fees.
 */
export function bookedApart(header: Header, positionsLackFees: boolean): (row: RowReader) => Money {
  const [type, amounts] = [header.find('Type'), header.all(...CHARGES, 'Profit')];
  const fees = positionsLackFees ? header.all('Fee') : [];
  return (row) => {
    if (sideOfType(row.text(type))) return row.sum(fees);
    return /balance|credit|bonus|cancel/i.test(row.text(type)) ? 0n : row.sum(amounts);
  };
}

/** A position has the number of the order that opened it, and so takes the comment of that order's deal. */
export function labelling(header: Header, orders: LinkedOrders): (row: RowReader) => void {
  const [order, direction, magic, comment] = ['Order', 'Direction', 'Magic', 'Comment'].map((name) =>
    header.find(name),
  );
  return (row) => {
    if (/^in$/i.test(row.text(direction))) orders.label(row.text(order), row.text(magic), row.text(comment));
  };
}

/** Each closing deal is a trade, and takes its share of what the opening deals were charged. */
export function deals(header: Header, account: string | undefined): Reading['read'] {
  const [time, id, symbol, type, direction, size, profit] = header.all(...DEAL_COLUMNS);
  const charges = header.all(...CHARGES);
  const commented = header.find('Comment');
  const books = new Map<string, Record<Side, OpenEntries>>();

  return (row) => {
    const [dealSide, way] = [sideOfType(row.text(type)), row.text(direction).toLowerCase()];
    if (/cancel/i.test(row.text(type))) return 'cancelled';
    if (!dealSide) return way === '' ? 'cash' : row.refuse(type, 'is not buy or sell');
    if (!/^(in|out|out by|in\/? ?out)$/.test(way))
      row.refuse(direction, 'is not in or out. Save the report in English');
    const [when, volume] = [row.requiredTime(time), row.requiredAmount(size)];
    const [gross, own] = [row.requiredAmount(profit), row.sum(charges)];
    const book = books.get(row.text(symbol)) ?? { long: new OpenEntries(), short: new OpenEntries() };
    books.set(row.text(symbol), book);
    const written = orderLabels('', row.text(commented)).comment;
    if (way === 'in') {
      book[dealSide].add({ volume, charged: own + gross, openedAt: when, comment: written });
      return 'opening-fill';
    }
    const side = dealSide === 'long' ? 'short' : 'long';
    const { charged, openedAt, comment, excess } = book[side].close(volume);
    if (way.startsWith('in') && excess > 0n)
      book[dealSide].add({ volume: excess, charged: 0n, openedAt: when, comment: written });
    return {
      closedAt: when,
      openedAt,
      pnl: gross + own + charged,
      fees: -own - charged,
      symbol: row.text(symbol),
      side,
      origin: { account, comment },
      // The strategy tester has no account, and numbers its deals from 1 in every run, so its numbers are not ids.
      externalId: account && ticketId(account, idIn(row, id)),
    };
  };
}
