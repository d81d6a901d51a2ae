import type { SkipReason } from '../../domain/import';
import type { Money } from '../../domain/money/money';
import { plural } from '../../domain/wording/format';
import type { FileTrade, Reading } from '../format';
import type { Column, Header } from '../header';
import type { RowReader } from '../row-reader';
import type { WrittenTime } from '../values/written-time';
import { entryIdByPrice } from './entry-id';
import { currencyInHeading } from './headings';
import { filledCells, RunningTotal } from './listing';

const ENTRY_OR_EXIT = /^(buy|sell|short|cover|entry|exit)\s*(long|short|to cover)?$/i;
const STILL_OPEN = /^open$/i;

export interface TwoRowColumns {
  number: Column | undefined;
  date: Column | undefined;
  clock?: Column;
  /** On the entry's row. */
  net: Column | undefined;
  /** On the exit's row. */
  gross?: Column;
  running: Column | undefined;
  runningRow: 'entry' | 'exit';
}

interface Entry extends Pick<FileTrade, 'side' | 'pnl' | 'currency' | 'symbol'> {
  number: string;
  openedAt: WrittenTime;
  price: string;
  running: Money | undefined;
}

/** A tester's list in which each trade is a numbered row for its entry, then a row for its exit. */
export function twoRowList(header: Header, at: TwoRowColumns): Reading {
  const [type, signal, price] = ['Type', 'Signal', 'Price'].map((name) => header.find(name));
  const symbol = header.find('Symbol', 'Symbol Name');
  const currency = currencyInHeading(at.net);
  const total = new RunningTotal();
  let entry: Entry | undefined;
  let withoutExit = 0;
  /** A whole report has other tables below the list, each under a title. */
  let isPastList = false;

  function entryIn(row: RowReader): Entry {
    // An open trade has a word, or nothing, for its profit.
    const isPriced = /\d/.test(row.text(at.net));
    return {
      number: row.text(at.number),
      openedAt: row.requiredTime(at.date, at.clock),
      side: /short|sell/i.test(row.text(type)) ? 'short' : /long|buy/i.test(row.text(type)) ? 'long' : undefined,
      pnl: isPriced ? row.amount(at.net) : undefined,
      running: isPriced && at.runningRow === 'entry' ? row.amount(at.running) : undefined,
      currency: currency ?? row.unit ?? row.shownUnit,
      symbol: row.text(symbol),
      price: row.text(price),
    };
  }

  function closeOf(row: RowReader, { number, running, price, ...opened }: Entry): FileTrade | 'open' {
    const isOpen = STILL_OPEN.test(row.text(at.date)) || STILL_OPEN.test(row.text(signal));
    if (isOpen || (row.text(at.date) === '' && opened.pnl === undefined)) return 'open';
    if (opened.pnl === undefined) row.refuse(undefined, 'is the exit of a trade with no profit. Export the list again');
    const [closedAt, gross] = [row.requiredTime(at.date, at.clock), row.amount(at.gross)];
    total.note(number, at.runningRow === 'exit' ? row.amount(at.running) : running);
    const fees = gross === undefined ? undefined : gross - opened.pnl;
    return { ...opened, closedAt, fees, positionId: opened.symbol ? undefined : entryIdByPrice(opened, price) };
  }

  function read(row: RowReader): FileTrade | SkipReason | undefined {
    if (row.line <= header.row.line || header.isRepeatedBy(row)) return undefined;
    if (!ENTRY_OR_EXIT.test(row.text(type))) {
      const [label = '', more] = filledCells(row);
      if (isPastList) return undefined;
      if (/^(grand )?totals?:?$/i.test(label)) return 'totals';
      isPastList = more === undefined && !/^\d/.test(label);
      return isPastList ? 'text' : row.refuse(type, 'is not an entry or an exit. Import the list as it was exported');
    }
    isPastList = false;
    row.requireFits(header);
    const number = row.text(at.number);
    if (number !== '' && number !== entry?.number) {
      // Cleared first, so that the exit of an entry that cannot be read is never joined to an earlier one.
      if (entry) withoutExit++;
      entry = undefined;
      entry = entryIn(row);
      return 'opening-fill';
    }
    if (!entry) row.refuse(undefined, 'is an exit with no entry above it. Import the list as it was exported');
    const trade = closeOf(row, entry);
    entry = undefined;
    return trade;
  }

  function finish(): string[] {
    const count = withoutExit + (entry ? 1 : 0);
    return count > 0 ? [`The list has ${plural(count, 'entry', 'entries')} with no exit, taken to be still open.`] : [];
  }

  return { read, finish, hasFees: true, stage: 'backtest', pointByDefault: true, ownTotal: () => total.last };
}
