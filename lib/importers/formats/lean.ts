import type { Format } from '../format';
import { described } from './described';

/** `sources/lean-result.ts` adds the symbol's name, the currency and the total. LEAN's own count of wins is before fees. */
export const lean: Format = described({
  name: 'QuantConnect LEAN result',
  knownBy: [['entryTime', 'totalFees', 'endTradeDrawdown']],
  columns: {
    closed: ['exitTime'],
    opened: ['entryTime'],
    gross: ['profitLoss'],
    fees: ['totalFees'],
    symbol: ['symbolName', 'symbol'],
    side: ['direction'],
    currency: ['accountCurrency'],
    ownTotal: ['totalNetProfit'],
  },
  stage: 'backtest',
  timezone: 'UTC',
  sideOf: (text) => (/^(0|long)$/i.test(text) ? 'long' : /^(1|short)$/i.test(text) ? 'short' : undefined),
});
