import type { SkipReason } from '../../domain/import';
import type { Money } from '../../domain/money/money';
import type { FileTrade, Format, Reading } from '../format';
import { Header } from '../header';
import { unreadable } from '../problems';
import type { RowReader } from '../row-reader';
import { textOf, type Row } from '../table';
import { CORPORATE_ACTIONS, Fills, IBKR_ZONE, type FillColumns } from './ibkr-fill';
import { Uncounted } from './uncounted';

const CASH_SECTIONS = /^(Deposits & Withdrawals|Dividends|Interest|Withholding Tax|Fees)$/;

/** Undefined for any section but Trades. */
function tradeColumns(header: Header): FillColumns | undefined {
  const time = header.find('Date/Time', 'Datum/Zeit', 'Date/Heure', 'Fecha/Hora', 'Data/Hora');
  if (!time || !header.has('DataDiscriminator')) return undefined;
  const codes = header.find('Code', 'Código');
  return {
    time,
    symbol: header.find(/^s[iy]mbol[eo]?$/),
    currency: header.find('Currency', 'Währung', 'Devise', 'Divisa', 'Moeda'),
    quantity: header.find('Quantity', 'Menge', 'Quantité', 'Cantidad', 'Quantidade'),
    pnl: header.find('Realized P/L', /^(pl|pg|pyg)?reali[sz][^%]*$/),
    price: header.find('T. Price'),
    codes,
    notes: codes,
    account: header.find('Account'),
  };
}

/** Every row starts with its section and its kind, and each asset class has a header of its own. */
function open(head: readonly Row[]): Reading | undefined {
  // Claim the file even if its columns were moved. The column mapper would count an order, its executions and its lots
  // as three trades.
  const isStatement = ({ cells }: Row): boolean =>
    (cells[0] === 'Statement' && cells[1] === 'Header') || cells.includes('DataDiscriminator');
  if (!head.some(isStatement)) return undefined;
  let header: Header | undefined;
  let at: FillColumns | undefined;
  let orderSymbol: string | undefined;
  let ownTotal: Money | undefined;
  let hasPnl = false;
  let account = '';
  const fills = new Fills();
  const actions = new Uncounted(CORPORATE_ACTIONS);

  function read(row: RowReader): FileTrade | SkipReason | undefined {
    const [section = '', kind, level = ''] = row.cells.slice(0, 3).map(textOf);
    if (kind === 'Header') {
      header = new Header(row);
      [at, orderSymbol] = [tradeColumns(header), undefined];
      hasPnl ||= at?.pnl !== undefined;
      return undefined;
    }
    if (!at || section !== header?.columns[0]?.name) {
      if (kind === 'Data' && level === 'Order')
        row.refuse(undefined, 'is an order with no headings above it. Import the statement as it was downloaded');
      if (section === 'Account Information' && level === 'Account') account = textOf(row.cells[3]).split(' ')[0] ?? '';
      if (section === 'Corporate Actions' && kind === 'Data' && !level.startsWith('Total'))
        actions.add(row.sum([header?.find('Realized P/L')]), row.text(header?.find('Currency')));
      return kind === 'Data' && CASH_SECTIONS.test(section) && !level.startsWith('Total') ? 'cash' : undefined;
    }
    if (kind === 'SubTotal' && at.pnl) ownTotal = row.sum([at.pnl]) + (ownTotal ?? 0n);
    if (kind !== 'Data') return kind?.endsWith('Total') ? 'totals' : undefined;
    // An order's executions and closed lots follow it, and repeat its P&L.
    if (level === 'Order') orderSymbol = row.text(at.symbol);
    else if (level !== 'Trade' || orderSymbol === row.text(at.symbol)) return 'totals';
    // Currency conversions have no realised P&L column.
    return at.pnl ? fills.read(row, at, account) : 'cash';
  }

  function finish(): string[] {
    if (hasPnl) return [...fills.remarks(), ...actions.remarks()];
    throw unreadable(
      'has no trades with realised P&L: fills alone have no P&L. Export an activity statement in English, and leave its columns as they are.',
    );
  }

  return { read, finish, hasFees: true, decimalMark: 'point', timezone: IBKR_ZONE, ownTotal: () => ownTotal };
}

export const ibkrActivity: Format = { name: 'Interactive Brokers activity statement', open };
