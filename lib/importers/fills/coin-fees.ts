import type { Exact } from '../../domain/fills/fill';
import type { Question } from '../../domain/questions';
import type { Column } from '../header';
import type { RowAnswers } from '../mapper/row-answers';
import { quote } from '../problems';
import { roughly } from './numbers';

const IN_COIN = 'in the coin bought';
const IN_CASH = 'in the currency of the price';

/** Whether an exchange might charge this share of a trade, such as 0.1% or 0.075%. */
function isUsualRate(rate: number): boolean {
  return rate > 0.00009 && rate < 0.011 && Math.abs(Number(rate.toPrecision(2)) / rate - 1) < 0.001;
}

/** Some exchanges take a purchase's fee from the coins bought, and do not say so. Its size gives that away. */
export class CoinFees {
  readonly areInCoin: boolean;
  readonly #isSettled: boolean;
  #purchases = 0;
  #likeCoin = 0;

  constructor(
    private readonly column: Column,
    answers: RowAnswers,
  ) {
    this.areInCoin = answers.about(column, IN_COIN) !== undefined;
    this.#isSettled = this.areInCoin || answers.about(column, IN_CASH) !== undefined;
  }

  /** Takes each purchase of a pair whose fee names no currency. */
  note(fee: Exact, size: Exact, price: Exact): void {
    const rate = roughly(fee) / roughly(size);
    const [isLikeCoin, isLikeCash] = [isUsualRate(rate), isUsualRate(rate / roughly(price))];
    // At some round prices both fit, which shows nothing.
    if (isLikeCoin && isLikeCash) return;
    this.#purchases++;
    if (isLikeCoin) this.#likeCoin++;
  }

  questions(): Question[] {
    if (this.#isSettled || this.#likeCoin * 2 <= this.#purchases) return [];
    const { name } = this.column;
    const choices = [IN_COIN, IN_CASH].map((way) => ({
      label: `It is ${way}`,
      answer: { rows: { [`${name}:${way}`]: 'trade' as const } },
      likely: way === IN_COIN,
    }));
    const text = `${quote(name)} names no currency, and on purchases it is a round share of the quantity. What is a purchase's fee paid in?`;
    return [{ option: 'rows', text, choices }];
  }
}
