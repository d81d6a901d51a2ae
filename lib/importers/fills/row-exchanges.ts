import { exchangeNamed, type Exchange } from '../../domain/fills/exchanges';
import type { Column, Header } from '../header';
import type { RowReader } from '../row-reader';
import { remembering } from '../values/words';

const HEADING = /^(listing|reference|primary)?exch(ange)?(name|code)?$|^(market|venue)s?$/;

/** Finds the exchange that a row names, in a column or in its symbol, as NSE:INFY and INFY.NS do. */
export class RowExchanges {
  readonly #columns: Column[];
  readonly #inCell = remembering(exchangeNamed);
  readonly #inSymbol = remembering((symbol) => exchangeNamed(/^\w+(?=:)|\.[A-Z]+$/.exec(symbol)?.[0] ?? ''));

  constructor(
    header: Header,
    private readonly symbol: Column | undefined,
  ) {
    this.#columns = header.all(HEADING).filter(({ index }) => index !== symbol?.index);
  }

  of(row: RowReader): Exchange | undefined {
    for (const column of this.#columns) {
      const exchange = this.#inCell(row.text(column));
      if (exchange) return exchange;
    }
    return this.#inSymbol(row.text(this.symbol));
  }

  /** For a row that shows its currency no other way. `given` is the one that the user named for the import. */
  currencyOf(row: RowReader, given: string | undefined): string | undefined {
    const exchange = this.of(row);
    if (!exchange) return undefined;
    const { name, currency } = exchange;
    if (!currency && !given)
      row.refuse(
        this.symbol,
        `is traded on ${name}, which does not settle its currency. Name the currency of its prices`,
      );
    if (currency && given && currency !== given)
      row.refuse(
        this.symbol,
        `is traded on ${name} in ${currency}, but the import names ${given}. Add a Currency column`,
      );
    return currency;
  }
}
