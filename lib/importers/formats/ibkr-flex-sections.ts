import { Header, type Column } from '../header';
import { textOf, type Row } from '../table';
import type { FillColumns } from './ibkr-fill';

const REALISED = 'FifoPnlRealized';

/** Without section codes, a header is known only by its field names. */
const FIELD = /^(ClientAccountID|CurrencyPrimary|Symbol|AssetClass|Conid|Description|ReportDate|Date\/?Time|Amount)$/;
const FRAMING = /^[BE]O[FA]$/;
const [TRADES, CASH, ACTIONS] = ['TRNT', 'CTRN', 'CORP'];

export interface TradeSection extends FillColumns {
  /** True for the corporate actions section, which reports realised P&L under the same field names as trades do. */
  isActions: boolean;
  level?: Column;
  commission?: Column;
  tradeId?: Column;
  orderId?: Column;
  /** Filled in on a row that reverses a cancelled fill, with the id of the original order. */
  cancelledOrderId?: Column;
  /** Columns that only a row for an execution fills in. */
  executionOnly: Column[];
}

export function namesRealised({ cells }: Row): boolean {
  return cells.some((cell) => textOf(cell).toLowerCase() === REALISED.toLowerCase());
}

function tradeSection(header: Header, code: string | undefined): TradeSection | undefined {
  const kind = code ?? (header.find('ActionDescription', 'ActionID') ? ACTIONS : TRADES);
  if ((kind !== TRADES && kind !== ACTIONS) || !header.has(REALISED)) return undefined;
  const dateTime = header.find('DateTime');
  return {
    isActions: kind === ACTIONS,
    time: dateTime ?? header.find('TradeDate', 'ReportDate'),
    clock: dateTime ? undefined : header.find('TradeTime'),
    symbol: header.find('Symbol', 'Description'),
    currency: header.find('CurrencyPrimary', 'Currency'),
    quantity: header.find('Quantity'),
    action: header.find('Buy/Sell'),
    pnl: header.find(REALISED),
    codes: header.find('Open/CloseIndicator'),
    account: header.find('ClientAccountID', 'accountId'),
    level: header.find('LevelOfDetail'),
    commission: header.find('IBCommission'),
    tradeId: header.find('TradeID'),
    orderId: header.find('IBOrderID'),
    cancelledOrderId: header.find('OrigOrderID'),
    executionOnly: header.all('TradeID', 'TransactionID', 'TransactionType'),
  };
}

/** Follows a Flex statement's sections, with or without header and trailer records or section codes. */
export class FlexSections {
  /** The latest columns of each section, by section code. A statement may give one header for all its accounts. */
  readonly #layouts = new Map<string, TradeSection>();
  #code: string | undefined;
  #current: TradeSection | 'cash' | undefined;

  /** The account that the latest header record named. */
  account = '';

  get hasTrades(): boolean {
    return this.#layouts.has(TRADES);
  }

  /** The section that a row of data is in. Undefined for headers, trailers and sections of no use here. */
  of(row: Row): TradeSection | 'cash' | undefined {
    const [first, second] = [textOf(row.cells[0]), textOf(row.cells[1])];
    if (first === 'BOF' || first === 'BOA') this.account = second;
    if (first === 'DATA') return second === CASH ? 'cash' : this.#layouts.get(second);
    if (first === 'HEADER' || namesRealised(row) || row.cells.some((cell) => FIELD.test(textOf(cell)))) {
      const header = new Header(row);
      const trades = tradeSection(header, first === 'HEADER' ? second : this.#code);
      if (trades) this.#layouts.set(trades.isActions ? ACTIONS : TRADES, trades);
      this.#current = trades ?? (header.has('Amount', 'Type') ? 'cash' : undefined);
    } else if (first === 'BOS' && /^[A-Z]{4}$/.test(second)) {
      [this.#code, this.#current] = [second, this.#layouts.get(second)];
    } else if (first === 'EOS' && second === this.#code) {
      [this.#code, this.#current] = [undefined, undefined];
    } else if (!FRAMING.test(first)) return this.#current;
    return undefined;
  }
}
