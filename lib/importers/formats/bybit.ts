import type { Side } from '../../domain/ledger/trade';
import type { Format } from '../format';
import { described } from './described';

/** The file gives the closing order's direction, so a sell closed a long. */
function closedSide(direction: string): Side | undefined {
  return /long|^sell$/i.test(direction) ? 'long' : /short|^buy$/i.test(direction) ? 'short' : undefined;
}

/** Linear contracts settle in their stablecoin, and inverse ones, such as BTCUSD, in the coin itself. */
function settlementCurrency(contract: string): string | undefined {
  const name = contract.toUpperCase();
  if (/USDT($|-)/.test(name)) return 'USDT';
  if (/(USDC|PERP)$|-\d\d?[A-Z]{3}\d\d/.test(name)) return 'USDC';
  return /^([A-Z]+)USD([FGHJKMNQUVXZ]\d\d)?$/.exec(name)?.[1];
}

/** Create Time is when the closing order was placed, so the file has no open time. */
export const bybit: Format = described({
  name: 'Bybit closed P&L',
  knownBy: [
    ['Contracts', 'Exit Type', /^filledsettlementtime/],
    ['Contracts', 'Exit Type', 'Closing Direction'],
    ['Market', 'Order Quantity', 'Opening Fee', 'Closing Fee', 'Funding Fee'],
  ],
  columns: {
    closed: [/^filledsettlementtime/, /^tradetime(utc\d*)?$/],
    net: ['Realized P&L', 'Closed P&L'],
    fees: ['Opening Fee', 'Closing Fee', 'Funding Fee'],
    symbol: ['Contracts', 'Market'],
    side: ['Closing Direction', 'Trade Type'],
  },
  timezone: 'UTC',
  sideOf: closedSide,
  currencyOf: settlementCurrency,
});
