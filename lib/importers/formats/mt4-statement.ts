import type { SkipReason } from '../../domain/import';
import type { Money } from '../../domain/money/money';
import type { FileTrade, Format, Reading } from '../format';
import { headerIn, type Header } from '../header';
import type { RowReader } from '../row-reader';
import { textOf, type Row } from '../table';
import { idIn, ticketId } from '../values/ids';
import { demoIn, textsAbove } from './headings';
import { filledCells, inEnglish } from './listing';
import { amountAfter, METATRADER_TIME, sideOfType } from './metatrader';
import { LinkedOrders } from './order-labels';

const COLUMNS = 'Ticket,Open Time,Type,Size,Item,Price,S / L,T / P,Close Time,Price,Commission,Taxes,Swap,Profit';
const PROFIT = ['Profit', 'Trade P/L'];
const CLOSED_TOTAL = /^(closed (trade )?p\/l|損益計):$/i;
const PENDING = /^(buy|sell) ?(limit|stop)/i;
/** A ticket's tooltip has its magic number, unless it was placed by hand, and then its comment. */
const TOOLTIP = /^(?:#(-?\d+)(?!\d| by\b))?(.*)/s;

function isNamed(header: Header): boolean {
  const isItsOwn = header.has('Item') || (header.has('S / L', 'T / P') && header.all('Price').length === 2);
  return isItsOwn && header.has('Ticket', 'Open Time', 'Type', 'Close Time') && Boolean(header.find(...PROFIT));
}

function isTranslated(header: Header, first: Row | undefined): boolean {
  const isItsShape = filledCells(header.row).length === 14 && header.find(/^sl/)?.index === 6;
  // Some brokers' Japanese statements have two words for price, and explain S/L and T/P after a colon.
  const isExplained = /^S\/L:.*\|T\/P:/.test(filledCells(header.row).slice(6, 8).join('|'));
  const hasItsPrices = header.spellings[5] === header.spellings[9] || isExplained;
  return isItsShape && hasItsPrices && METATRADER_TIME.test(textOf(first?.cells[1]));
}

function reading(head: readonly Row[], written: Header): Reading {
  const header = isNamed(written) ? written : inEnglish(written.row, COLUMNS);
  const [ticket, opened, type, closed] = ['Ticket', 'Open Time', 'Type', 'Close Time'].map((name) => header.find(name));
  const [symbol, profit] = [header.find('Item', 'Symbol'), header.find(...PROFIT)];
  const charges = header.all('Commission', 'Commissions', 'Taxes', 'Swap', 'R/O Swap');
  const above = textsAbove(head, written);
  const simulation = demoIn(above);
  const account = /(?:Account|A\/C No|ログインID|口座番号): ?(\d+)/.exec(above.join(' '))?.[1];
  const currency = above.map((text) => /^(?!Name)[^:]+: ?([A-Z]{3})$/.exec(text)?.[1]).findLast(Boolean);
  const orders = new LinkedOrders(account);
  let ticketAbove: string | undefined;
  let isClosedSection = true;
  let ownTotal: Money | undefined;

  /** With comments shown, each order has a row under it for its magic number and comment. */
  function isLabelRow(row: RowReader): boolean {
    const [magic = '', comment = '', ...rest] = row.cells.slice(9).map(textOf);
    const isItsShape = row.cells.length === 13 && /^-?\d*$/.test(magic) && rest.join('') === '';
    if (ticketAbove === undefined || !isItsShape || row.cells.slice(0, 9).some((cell) => textOf(cell))) return false;
    orders.label(ticketAbove, magic, comment);
    return true;
  }

  function read(row: RowReader): FileTrade | SkipReason | undefined {
    if (row.line <= written.row.line || isLabelRow(row)) return undefined;
    ticketAbove = sideOfType(row.text(type)) && idIn(row, ticket);
    const [, magic = '', comment = ''] = TOOLTIP.exec(row.tooltip ?? '') ?? [];
    if (ticketAbove) orders.label(ticketAbove, magic, comment);
    if (!/^\d+$/.test(row.text(ticket)) && !/^\d{4}\D\d\d\D/.test(row.text(opened)) && !sideOfType(row.text(type))) {
      // Open trades and working orders follow under headers of their own.
      if (/^open trades/i.test(row.text(ticket))) isClosedSection = false;
      if (row.text(ticket) === textOf(written.row.cells[ticket?.index ?? 0]))
        isClosedSection = written.isRepeatedBy(row);
      ownTotal = amountAfter(row, CLOSED_TOTAL) ?? ownTotal;
      return isClosedSection && row.text(ticket) === '' && row.text(profit) !== '' ? 'totals' : undefined;
    }
    if (!isClosedSection) return 'open';
    if (PENDING.test(row.text(type))) return 'cancelled';
    const side = sideOfType(row.text(type));
    if (!side) {
      const isCash = /^(balance|credit)$/i.test(row.text(type)) || row.text(closed) === '';
      return isCash ? 'cash' : row.refuse(type, 'is not buy or sell');
    }
    const charged = row.sum(charges);
    return {
      closedAt: row.requiredTime(closed),
      openedAt: row.time(opened),
      pnl: row.requiredAmount(profit) + charged,
      fees: -charged,
      currency,
      symbol: row.text(symbol),
      side,
      simulation,
      origin: ticketAbove ? orders.originOf(ticketAbove) : { account },
      externalId: ticketId(account, idIn(row, ticket)),
    };
  }

  const settleOrigins = (): void => orders.settle();
  return { read, settleOrigins, hasFees: charges.length > 0, pointByDefault: true, ownTotal: () => ownTotal };
}

function open(head: readonly Row[]): Reading | undefined {
  const header = headerIn(head, (found, next) => isNamed(found) || isTranslated(found, next));
  return header && reading(head, header);
}

export const mt4Statement: Format = { name: 'MetaTrader 4 statement', open };
