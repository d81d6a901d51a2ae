import type { Format, Reading } from '../format';
import { headerIn } from '../header';
import { simulationOfAccount } from '../simulation';
import type { Row } from '../table';
import { idIn } from '../values/ids';
import { rowsUnder } from './listing';

/** Performance and Position History both list matched pairs of a buy fill and a sell fill. */
function open(head: readonly Row[]): Reading | undefined {
  const header = headerIn(head, (found) => found.has('Bought Timestamp', 'Sold Timestamp') && found.find('pnl', 'P/L'));
  if (!header) return undefined;
  // Neither report has fees or net P&L, but people add them by hand.
  const net = header.find(/^net(pn?l|profit)$/);
  const totalFees = header.all(/^total(fees?|commissions?)$/);
  const feeColumns = net ? [] : totalFees.length > 0 ? totalFees : header.all(/^(fees?|commissions?)$/);
  const [bought, sold] = header.all('Bought Timestamp', 'Sold Timestamp');
  const [buyFill, sellFill] = [header.find('Buy Fill ID'), header.find('Sell Fill ID')];
  const account = header.find('Account');
  const [pnl, symbol, currency] = [
    header.find('pnl', 'P/L'),
    header.find('symbol', 'Contract'),
    header.find('Currency'),
  ];

  return {
    hasFees: net !== undefined || feeColumns.length > 0,
    finish: () => feeColumns.map(({ name }) => `"${name}" is not Tradovate's own column, and is taken off its P/L.`),
    dateOrder: 'mdy',
    pointByDefault: true,
    read: rowsUnder(header, sold, (row) => {
      const [boughtAt, soldAt] = [row.requiredTime(bought), row.requiredTime(sold)];
      const [buyId, sellId] = [idIn(row, buyFill), idIn(row, sellFill)];
      // Fill ids rise with time, so they tell which came first if the buy and the sell share a second.
      const order = boughtAt.clock - soldAt.clock || Number(buyId) - Number(sellId);
      const isShort = order > 0;
      const fees = feeColumns.length > 0 ? row.sum(feeColumns) : undefined;
      if (fees && fees < 0n) row.refuse(feeColumns[0], 'makes the fees negative. Write costs as positive amounts');
      return {
        openedAt: isShort ? soldAt : boughtAt,
        closedAt: isShort ? boughtAt : soldAt,
        side: isShort ? 'short' : order < 0 ? 'long' : undefined,
        pnl: row.requiredAmount(net ?? pnl) - (fees ?? 0n),
        fees,
        currency: row.text(currency),
        symbol: row.text(symbol),
        origin: account && { account: row.text(account) },
        simulation: simulationOfAccount(row.text(account)),
        externalId: buyId && sellId && `${buyId}-${sellId}`,
      };
    }),
  };
}

export const tradovate: Format = { name: 'Tradovate', open };
