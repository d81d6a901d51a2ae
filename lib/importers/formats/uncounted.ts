import { formatList, formatPnl } from '../../domain/wording/format';
import { toDecimal, type Money } from '../../domain/money/money';

/** Adds up money in a file that belongs to no trade, so that the preview can say it was left out. */
export class Uncounted {
  readonly #sums = new Map<string, Money>();

  constructor(private readonly what: string) {}

  add(amount: Money, currency: string = ''): void {
    this.#sums.set(currency, (this.#sums.get(currency) ?? 0n) + amount);
  }

  remarks(): string[] {
    const amounts = [...this.#sums]
      .filter(([, sum]) => sum !== 0n)
      .map(([currency, sum]) => `${formatPnl(toDecimal(sum))} ${currency}`.trim());
    return amounts.length > 0 ? [`${this.what} are in no trade's P&L: ${formatList(amounts)}.`] : [];
  }
}
