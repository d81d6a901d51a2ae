import type { NamedContract } from '../../domain/fills/contract';
import type { Exact } from '../../domain/fills/fill';
import type { Money } from '../../domain/money/money';
import type { Question } from '../../domain/questions';
import { Uncounted } from '../formats/uncounted';
import type { Column } from '../header';
import type { ColumnByRole } from '../mapper/columns-by-role';
import type { RowAnswers } from '../mapper/row-answers';
import type { RowReader } from '../row-reader';
import { splitUnit, unitsAgree } from '../values/units';
import { CoinFees } from './coin-fees';
import type { FillTable } from './fill-table';
import { numberIn, times, exactToMoney, unitIn } from './numbers';

const PENCE_A_POUND = 100n;

interface Filled {
  contract: NamedContract;
  isBuy: boolean;
  size: Exact;
  price: Exact;
  /** Of the P&L. */
  currency: string | undefined;
}

interface FeeColumn {
  column: Column;
  /** 1 where a cost is positive. */
  sign: bigint;
  unit: string | undefined;
  ownCurrency: Column | undefined;
  coinFees: CoinFees;
}

interface Costs {
  fee: Money;
  /** What the fee took from the holding, where it was paid in the coin that was traded. */
  coins: Exact;
}

/** Adds up a fill's fees in the currency of its P&L, and asks about those that are in another. */
export class FillCosts {
  readonly hasFees: boolean;
  readonly #columns: FeeColumn[];
  readonly #foreign = new Map<string, Question>();
  readonly #leftOut = new Uncounted('Fees in another currency');

  constructor(
    { by }: FillTable,
    private readonly at: ColumnByRole,
    private readonly answers: RowAnswers,
    ownCurrencyOf: (column: Column) => Column | undefined,
  ) {
    const unitOf = ({ name }: Column): string | undefined => splitUnit(name).unit;
    // A fee whose heading names no currency is charged in that of the fees beside it.
    const shared = [...(by.fees ?? []), ...(by.signed_fees ?? [])].map(unitOf).find(Boolean);
    const signed = (columns: Column[] = [], sign: bigint): FeeColumn[] =>
      columns.map((column) => ({
        column,
        sign,
        unit: unitOf(column) ?? shared,
        ownCurrency: ownCurrencyOf(column),
        coinFees: new CoinFees(column, answers),
      }));
    this.#columns = [...signed(by.fees, 1n), ...signed(by.signed_fees, -1n)];
    this.hasFees = this.#columns.length > 0 || at.fee_rate !== undefined;
  }

  of(row: RowReader, { contract, isBuy, size, price, currency }: Filled): Costs | undefined {
    if (!this.hasFees) return undefined;
    const { at } = this;
    let [fee, coins] = [0n, 0n];
    const foreign: [Column, string, Exact][] = [];
    for (const { column, sign, unit: unitOfColumn, ownCurrency, coinFees } of this.#columns) {
      const cost = sign * (numberIn(row, column) ?? 0n);
      if (cost === 0n) continue;
      const named = row.text(ownCurrency) || row.text(at.fee_currency) || (unitIn(row, column) ?? unitOfColumn);
      const unit = named ?? (row.text(at.currency) || /\p{Sc}/u.exec(row.text(column))?.[0]);
      const mayBeCoin = !named && isBuy && contract.shape === 'pair';
      if (mayBeCoin) coinFees.note(cost, size, price);
      const isCoin = named?.toUpperCase() === (contract.base ?? contract.key) && named !== currency;
      if (isCoin || (mayBeCoin && coinFees.areInCoin)) coins += cost;
      else if (!unit || !currency || unitsAgree(unit, currency)) fee += cost;
      else if (unitsAgree(unit, 'GBP') && unitsAgree(currency, 'GBX')) fee += cost * PENCE_A_POUND;
      else foreign.push([at.fee_currency ?? column, unit, cost]);
    }
    // A rate stands in for a fee that is left blank.
    if (fee === 0n && at.fee_rate) fee = times(numberIn(row, at.fee_rate) ?? 0n, size);
    for (const [column, unit, cost] of foreign) this.#leaveOut(row, column, unit, cost);
    if (coins === 0n) return { fee: exactToMoney(fee), coins };
    // A derivative's fee comes out of the wallet, and not out of the position.
    const isDerivative = at.realised_pnl ?? at.hedge_side;
    return { fee: exactToMoney(fee + times(coins, price)), coins: isDerivative ? 0n : coins };
  }

  questions(): Question[] {
    return [...this.#columns.flatMap(({ coinFees }) => coinFees.questions()), ...this.#foreign.values()];
  }

  remarks(): string[] {
    return this.#leftOut.remarks();
  }

  #leaveOut(row: RowReader, column: Column, unit: string, cost: Exact): void {
    this.#leftOut.add(exactToMoney(cost), unit);
    const isAnswered = [column, ...this.#columns.map((each) => each.column)].some((each) =>
      this.answers.about(each, unit),
    );
    if (isAnswered || this.#foreign.has(unit)) return;
    this.#foreign.set(unit, {
      option: 'rows',
      text: `Fees are paid in ${unit}, starting on line ${row.line}. The P&L is in another currency, and the file gives no rate. Convert them in the file, or import without them, which flatters the record.`,
      choices: [{ label: `Leave out the fees in ${unit}`, answer: { rows: { [`${column.name}:${unit}`]: 'trade' } } }],
    });
  }
}
