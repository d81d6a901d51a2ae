import type { SkipReason } from '../../domain/import';
import type { Side } from '../../domain/ledger/trade';
import type { FileTrade, Format, Reading } from '../format';
import { headerIn, spelling, type Column, type Header } from '../header';
import { unreadable } from '../problems';
import type { RowReader } from '../row-reader';
import { textOf, type Row } from '../table';
import type { WrittenTime } from '../values/written-time';
import { entryIdByPrice } from './entry-id';
import { rowsUnder, RunningTotal } from './listing';

const EXIT = /exit|sa[ií]da|salida|sorti|ausstieg|uscita|выход|出场|出場|決済|청산/i;
const ENTRY = /entr|einstieg|ingresso|вход|进场|進場|エントリー|진입/i;
const SHORT = /short|court|cort[oa]|curt[oa]|venda|коротк|空|ショート|매도/i;
const STILL_OPEN = /^(open|abert[oa]|abiert[oa]|ouverte?|offen|apert[oa]|открыт[ао]?|未平[仓倉]|未決済|오픈)$/i;
const TIME = ['Date/Time', 'Date and time'];

/** Half of a trade: its entry row or its exit row. */
interface Leg {
  line: number;
  openedAt?: WrittenTime;
  entryPrice?: string;
  exit?: FileTrade | 'open';
}

/** Headings change with the year and the language, but the amount always stands just before the first percentage. */
function profitColumn(header: Header): Column | undefined {
  const percentage = header.find(/%/);
  return header.find(/^(net)?(pn?l|profit)[a-z\d]*$/) ?? (percentage && header.columns[percentage.index - 1]);
}

/** The columns for the trade's number and the row's type, found by name in English and by position otherwise. */
function leadingColumns(header: Header): Column[] {
  const [number, type] = [header.find('Trade #', 'Trade number'), header.find('Type')];
  const isItsOwn = (number?.index === 0 && type?.index === 1) || (header.has('Signal') && header.find(...TIME));
  if (number && type && isItsOwn) return [number, type];
  return header.columns.length >= 12 && header.all(/%/).length >= 3 ? header.columns.slice(0, 2) : [];
}

function isListOfTrades(header: Header, first: Row | undefined): boolean {
  // Claim the file even if its Type column is gone, or the column mapper would count both rows of each trade.
  if (header.has('Signal') && header.find(...TIME) && header.find(/^(runup|favorableexcursion)/)) return true;
  const [number = '', type = ''] = leadingColumns(header).map(({ index }) => textOf(first?.cells[index]));
  return /^\d+(\.0+)?$/.test(number) && (EXIT.test(type) || ENTRY.test(type)) && Boolean(profitColumn(header));
}

function open(head: readonly Row[]): Reading | undefined {
  const header = headerIn(head, isListOfTrades);
  if (!header) return undefined;
  const [number, type] = leadingColumns(header);
  const [, , third, fourth] = header.columns;
  const isTimeThird = /^(dat|fecha|дата|日|날짜)/.test(spelling(third?.name ?? '').normalize());
  const time = header.find(...TIME) ?? (isTimeThird ? third : fourth);
  const signal = header.find('Signal') ?? (isTimeThird ? fourth : third);
  const profit = profitColumn(header);
  const price = header.find(/^price/) ?? (header.has('Signal') ? undefined : header.columns[4]);
  const [fees, running] = [header.find(/^commission[^%]*$/), header.find(/^[^%]*([ck]um|совокуп|累)[^%]*$/)];
  const currency = /\s(?!NONE$|PNL$)([A-Z][A-Z\d]{2,9})$/.exec(profit?.name ?? '')?.[1];
  const hasEntries = head.some(({ cells }) => ENTRY.test(textOf(cells[type?.index ?? 1])));
  const total = new RunningTotal();
  const unpaired = new Map<string, Leg>();

  function exitIn(row: RowReader): FileTrade | 'open' {
    const isBlank = row.text(time) === '' && row.text(profit) === '';
    if (isBlank || STILL_OPEN.test(row.text(signal)) || STILL_OPEN.test(row.text(time))) return 'open';
    const side: Side = SHORT.test(row.text(type)) ? 'short' : 'long';
    const trade = { closedAt: row.requiredTime(time), pnl: row.requiredAmount(profit), fees: row.amount(fees) };
    total.note(row.text(number), row.amount(running));
    return { ...trade, side, currency };
  }

  // A trade's entry and exit rows both carry its P&L, and come in either order. The second of them returns the trade.
  function read(row: RowReader): FileTrade | SkipReason {
    const isExit = EXIT.test(row.text(type));
    if (!isExit && !ENTRY.test(row.text(type)))
      row.refuse(type, 'is not an entry or an exit. Import the list as it was exported');
    if (isExit && !hasEntries) return exitIn(row);
    const leg = unpaired.get(row.text(number)) ?? { line: row.line };
    // Stored before the values are read, so that a fault in this row does not leave the trade's other row unpaired too.
    unpaired.set(row.text(number), leg);
    if (isExit && leg.exit) row.refuse(number, 'has a second exit. Export the list again');
    if (isExit) leg.exit = exitIn(row);
    else [leg.openedAt, leg.entryPrice] = [row.time(time), row.text(price)];
    if (leg.line === row.line) return 'opening-fill';
    unpaired.delete(row.text(number));
    if (typeof leg.exit !== 'object') return leg.exit ?? 'opening-fill';
    // Each partial exit is listed as a trade, with a copy of the entry.
    const trade = { ...leg.exit, openedAt: leg.openedAt };
    return { ...trade, positionId: entryIdByPrice(trade, leg.entryPrice ?? '') };
  }

  function finish(): string[] {
    const lone = [...unpaired.values()].find(({ exit }) => typeof exit === 'object');
    if (lone) throw unreadable(`line ${lone.line} is an exit with no entry that can be read. Export the list again.`);
    return [];
  }

  return {
    read: rowsUnder(header, time, read),
    finish,
    hasFees: true,
    stage: 'backtest',
    pointByDefault: true,
    ownTotal: () => total.last,
  };
}

export const tradingView: Format = { name: 'TradingView list of trades', open };
