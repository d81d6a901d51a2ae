import type { NamedContract } from '../../domain/fills/contract';
import { parseExact, type Exact, type Fill } from '../../domain/fills/fill';
import { namesDerivative } from '../../domain/fills/point-values';
import { absolute, toApproximate, type Money } from '../../domain/money/money';
import type { Question } from '../../domain/questions';
import type { Column } from '../header';
import { quote } from '../problems';
import type { RowReader } from '../row-reader';
import { splitUnit, unitsAgree } from '../values/units';
import { numberIn, roughly, exactToMoney, unitIn } from './numbers';

/** How far a rounded price may put the amount from quantity times price, as a share of it. */
const ROUNDING = 0.005;
/** The same where the file has no fees of its own, and so may have them in the amount. */
const HIDDEN_FEES = 0.03;
const CENT = 0.011;
const TIE = 1e-9;
const USUAL_MULTIPLIERS = [1, 100];

/** `bare` is quantity times price. */
function isNear(cash: Money, bare: number, multiplier: number, margin: number): boolean {
  return Math.abs(toApproximate(cash) - bare * multiplier) <= CENT + margin * bare * multiplier;
}

/** Any amount is near to some multiplier, so an unusual one has to be a round number that fits to the cent. */
function multiplierShown(amounts: readonly Money[], bare: number, margin: number): Exact | undefined {
  const round = amounts.map((cash) => Number((toApproximate(cash) / bare).toPrecision(3)));
  const fitting = (multipliers: number[], within: number): number | undefined =>
    multipliers.find((each) => each >= 1e-4 && amounts.some((cash) => isNear(cash, bare, each, within)));
  const shown = fitting(USUAL_MULTIPLIERS, margin) ?? fitting(round, 0);
  return shown === undefined ? undefined : parseExact(String(shown));
}

/** Some files leave the multiplier out of the amount, so one of 1 is believed only of a share or a coin. */
function mayCountUnits({ shape, key }: NamedContract): boolean {
  return shape === 'pair' || (shape === 'ticker' && !namesDerivative(key));
}

/** Holds each fill's cash amount against its quantity and price, which shows the multiplier and any rounding. */
export class CashAmounts {
  /** Each contract's later fills must fit what its first one showed. */
  readonly #shown = new Map<NamedContract, Exact>();
  #question: Question | undefined;
  /** Of fills with no fee: whether any amount is worse for the trader than quantity times price, and any better. */
  readonly #strays = { worse: false, better: false };

  readonly #unit: string | undefined;

  constructor(
    private readonly column: Column,
    private readonly ownCurrency: Column | undefined,
  ) {
    this.#unit = splitUnit(column.name).unit;
  }

  /** An amount in another currency than the price is of no use: its rate would pass for a multiplier or a fee. */
  areIn(row: RowReader, currency: string | undefined): boolean {
    const unit = row.text(this.ownCurrency) || (unitIn(row, this.column) ?? this.#unit);
    return !unit || !currency || unitsAgree(unit, currency);
  }

  /** Gives the fill its `cash`, and its `multiplier` if only the amount shows it. */
  check(row: RowReader, fill: Fill, contract: NamedContract, size: Exact): void {
    const amount = numberIn(row, this.column);
    const bare = roughly(size) * roughly(fill.price);
    if (amount === undefined || bare < 0 || (bare === 0 && amount === 0n)) return;
    const written = absolute(exactToMoney(amount));
    // The amount may be before or after the fees.
    const amounts = [written, written + (fill.quantity > 0n ? -1n : 1n) * (fill.fee ?? 0n)] as const;
    const margin = fill.fee === undefined ? HIDDEN_FEES : ROUNDING;
    const known = fill.multiplier ?? contract.pointValue;
    const exact = known ?? this.#shown.get(contract) ?? multiplierShown(amounts, bare, margin);
    if (exact === undefined) return this.#ask(row);

    const multiplier = roughly(exact);
    const gapOf = (cash: Money): number => Math.abs(toApproximate(cash) - bare * multiplier);
    // A fee of a cent on a value that ends in half a cent fits both ways, and a broker's amount is usually after fees.
    const cash = gapOf(amounts[1]) < gapOf(amounts[0]) + TIE ? amounts[1] : amounts[0];
    if (!isNear(cash, bare, multiplier, margin)) return this.#ask(row);
    if (known === undefined) {
      if (multiplier === 1 && !mayCountUnits(contract)) return;
      fill.multiplier = exact;
      this.#shown.set(contract, exact);
    }
    if (fill.fee === undefined && gapOf(cash) > CENT)
      this.#strays[toApproximate(cash) > bare * multiplier === fill.quantity > 0n ? 'worse' : 'better'] = true;
    // A fee paid in the coin has changed the quantity, which the amount knows nothing of.
    if (absolute(fill.quantity) === size) fill.cash = cash;
  }

  /** Rounded prices put amounts out both ways, and fees only one way. */
  get includeFees(): boolean {
    return this.#strays.worse && !this.#strays.better;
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
