import { invalid } from '../domain/errors';
import { ANY } from '../domain/fills/by-name';
import { contractOf } from '../domain/fills/contract';
import { remarkOnFeeRate, rootsToOffer } from '../domain/fills/fee-rates';
import { absolute, divideHalfEven, parseDecimal, toDecimal, WHOLE, type Money } from '../domain/money/money';
import { formatAmount } from '../domain/wording/format';
import type { FileTrade, Reading } from './format';
import { headerIn } from './header';
import type { RowReader } from './row-reader';
import type { Row } from './table';

const QUANTITY = ['Paired Qty', 'Qty', 'Quantity', 'Contracts', 'Size', 'Lots', 'Shares'];

function ratesByRoot(given: Record<string, string>): Map<string, Money> {
  return new Map(
    Object.entries(given).map(([root, text]) => {
      const rate = parseDecimal(text);
      if (rate === undefined) throw invalid('feeRate', `${text} is too large for a fee.`);
      return [root.trim().toUpperCase(), rate];
    }),
  );
}

/** Takes a rate a contract, for the entry and again for the exit, off closed trades that have quantities and no fees. */
export function chargingFeeRate(reading: Reading, head: readonly Row[], given: Record<string, string> = {}): Reading {
  const rates = ratesByRoot(given);
  const quantity = reading.hasFees ? undefined : headerIn(head, (found) => found.find(...QUANTITY))?.find(...QUANTITY);
  if (!quantity) {
    if (rates.size === 0) return reading;
    const unused = `The fee rate is not used, since the file ${reading.hasFees ? 'allows for fees already' : 'has no quantities'}.`;
    return { ...reading, finish: () => [...(reading.finish?.() ?? []), unused] };
  }
  const rootBySymbol = new Map<string, string>();
  const feeless = { roots: [] as string[], charged: false };
  let charged = 0n;

  function charge(trade: FileTrade, row: RowReader): void {
    const { symbol = '', pnl } = trade;
    if (!rootBySymbol.has(symbol)) rootBySymbol.set(symbol, symbol && contractOf(symbol).root.toUpperCase());
    const rate = rates.get(rootBySymbol.get(symbol) as string) ?? rates.get(ANY);
    if (rate === undefined || pnl === undefined) return;
    trade.fees = divideHalfEven(2n * rate * absolute(row.requiredAmount(quantity)), WHOLE);
    trade.pnl = pnl - trade.fees;
    charged += trade.fees;
    feeless.charged = true;
  }

  function remarks(): string[] {
    const roots = [...new Set(rootBySymbol.values())].filter(Boolean);
    feeless.roots = rootsToOffer(roots);
    if (!feeless.charged)
      return rates.size > 0 ? ['The fee rate is not used, since it names nothing in the file.'] : [];
    const left = rates.has(ANY) ? [] : roots.filter((root) => !rates.has(root));
    return [remarkOnFeeRate(`${formatAmount(toDecimal(charged))} is`, left)];
  }

  return {
    ...reading,
    feeless,
    read(row) {
      const trade = reading.read(row);
      if (typeof trade === 'object') charge(trade, row);
      return trade;
    },
    // The file's own total is before fees too.
    ownTotal() {
      const stated = reading.ownTotal?.();
      return stated === undefined ? undefined : stated - charged;
    },
    finish: () => [...(reading.finish?.() ?? []), ...remarks()],
  };
}
