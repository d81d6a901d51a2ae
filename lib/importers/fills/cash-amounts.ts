import type { NamedContract } from '../../domain/fills/contract';
import { ONE, parseExact, type Exact, type Fill } from '../../domain/fills/fill';
import { namesDerivative } from '../../domain/fills/point-values';
import { absolute, toApproximate, type Money } from '../../domain/money/money';
import type { Question } from '../../domain/questions';
import type { Column } from '../header';
import { quote } from '../problems';
import type { RowReader } from '../row-reader';
import { numberIn, roughly, toMoney } from './numbers';

/** How far a rounded price may put the amount from quantity times price, as a share of it. */
const ROUNDING = 0.005;
/** The same where the file has no fees of its own, and so may have them in the amount. */
const HIDDEN_FEES = 0.03;
const CENT = 0.011;

/** Holds each fill's cash amount against its quantity and price, which shows the multiplier and any rounding. */
export class CashAmounts {
  #question: Question | undefined;

  constructor(private readonly column: Column) {}

  /** Gives the fill its `cash`, and its `multiplier` if only the amount shows it. */
  check(row: RowReader, fill: Fill, contract: NamedContract, size: Exact): void {
    const amount = numberIn(row, this.column);
    const bare = Math.abs(roughly(size) * roughly(fill.price));
    if (amount === undefined || (bare === 0 && amount === 0n)) return;
    const written = absolute(toMoney(amount));
    const beforeFees = written + (fill.quantity > 0n ? -1n : 1n) * (fill.fee ?? 0n);
    const known = fill.multiplier ?? contract.pointValue;
    const margin = fill.fee === undefined ? HIDDEN_FEES : ROUNDING;

    const readings = [written, beforeFees].map((cash: Money) => {
      const worth = toApproximate(cash);
      const multiplier = known === undefined ? Number((worth / bare).toPrecision(3)) : roughly(known);
      const plain = known === undefined ? ([1, 100].find((each) => Math.abs(multiplier / each - 1) <= margin) ?? multiplier) : multiplier;
      return { cash, multiplier: plain, gap: Math.abs(worth - bare * plain) };
    });
    const { cash, multiplier, gap } = readings.reduce((best, other) => (other.gap < best.gap ? other : best));
    // Any amount is near to some multiplier, so an unusual one has to fit to the cent.
    const isUsual = known !== undefined || multiplier === 1 || multiplier === 100;
    const fits = gap <= CENT + (isUsual ? margin * bare * multiplier : 0) && (isUsual || gap < 1e-4 * bare * multiplier);
    if (!fits) return this.#ask(row);
    if (known === undefined) {
      // Some files leave the multiplier out of the amount, so a multiplier of 1 is believed only of a share or a coin.
      const mayBeUnits = contract.shape === 'pair' || (contract.shape === 'ticker' && !namesDerivative(contract.key));
      if (multiplier === 1 && !mayBeUnits) return;
      fill.multiplier = multiplier === 1 ? ONE : parseExact(String(multiplier));
    }
    // A fee paid in the coin has changed the quantity, which the amount knows nothing of.
    if (absolute(fill.quantity) === size && fill.price > 0n) fill.cash = cash;
  }

  questions(): Question[] {
    return this.#question ? [this.#question] : [];
  }

  #ask(row: RowReader): void {
    const { name } = this.column;
    this.#question ??= {
      option: 'mapping',
      text: `Line ${row.line} has ${quote(row.text(this.column))} under ${quote(name)}, which is not its quantity times its price and point value, with or without its fees. Check which columns hold the price, the fees and the multiplier.`,
      choices: [{ label: `They are right: ignore ${quote(name)}`, answer: { mapping: { [name]: 'ignore' } } }],
    };
  }
}
