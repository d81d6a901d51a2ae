import { toApproximate, type Money } from '../../domain/money/money';
import type { Column, Header } from '../header';
import { quote, unreadable } from '../problems';
import type { RowReader } from '../row-reader';

const REMEDY = 'In NinjaTrader, set Display to Currency and export the trades again.';

function isClose(x: number, y: number): boolean {
  return Math.abs(x - y) <= 0.001 * Math.abs(y);
}

/** The grid can show Profit in percent, points, pips or ticks under the same heading. Only currency is money. */
export class DisplayUnit {
  readonly #prices: (Column | undefined)[];
  /** NinjaTrader 7 writes currency with no sign, as does any version's Excel export. */
  readonly #isVersion7: boolean;
  #unsignedRows = 0;
  #priceMoves = 0;

  constructor(
    header: Header,
    private readonly profit: Column | undefined,
  ) {
    this.#prices = [header.find('Entry price'), header.find('Exit price')];
    this.#isVersion7 = header.has('Trade-#');
  }

  /** Must be the first amount read from the row, since the row keeps the first currency sign that it meets. */
  profitIn(row: RowReader): Money {
    if (/%|pts|pip|tick/i.test(row.text(this.profit))) throw this.#notMoney(row);
    const pnl = row.requiredAmount(this.profit);
    if (row.unit || pnl === 0n) return pnl;
    if (!this.#isVersion7 && typeof row.cells[this.profit?.index ?? -1] !== 'number') throw this.#notMoney(row);

    const [entry = NaN, exit = NaN] = this.#prices.map((column) => Number(row.text(column).replace(',', '.')));
    const [size, move] = [Math.abs(toApproximate(pnl)), Math.abs(exit - entry)];
    this.#unsignedRows++;
    if (isClose(size, move) || isClose(size, move / entry)) this.#priceMoves++;
    return pnl;
  }

  finish(): string[] {
    if (this.#unsignedRows === 0) return [];
    if (this.#priceMoves > this.#unsignedRows / 2)
      throw unreadable(`shows Profit as the move in price, not as money. ${REMEDY}`);
    return ['Profit has no currency sign and is taken as money. Check that the grid was not in points, pips or ticks.'];
  }

  #notMoney(row: RowReader): Error {
    const shown = quote(row.text(this.profit));
    return unreadable(
      `line ${row.line} shows Profit as ${shown}: points, pips, ticks or percent, not money. ${REMEDY}`,
    );
  }
}
