import type { Format, Reading } from '../format';
import type { Row } from '../table';
import { headerIn, idIn, rowsUnder } from './listing';

/** Performance and Position History both list matched pairs of a buy fill and a sell fill. */
function open(head: readonly Row[]): Reading | undefined {
  const header = headerIn(head, (found) => found.has('Bought Timestamp', 'Sold Timestamp') && found.find('pnl', 'P/L'));
  // Neither report has fees, so a file with them has been reworked by hand and is for the mapper.
  if (!header || header.find(/^(net(pn?l|profit)|(total)?(fees?|commissions?))$/)) return undefined;
  const [bought, sold] = header.all('Bought Timestamp', 'Sold Timestamp');
  const [buyFill, sellFill] = [header.find('Buy Fill ID'), header.find('Sell Fill ID')];
  const [pnl, symbol, currency] = [
    header.find('pnl', 'P/L'),
    header.find('symbol', 'Contract'),
    header.find('Currency'),
  ];

  return {
    hasFees: false,
    dateOrder: 'mdy',
    pointByDefault: true,
    read: rowsUnder(header, sold, (row) => {
      const [boughtAt, soldAt] = [row.requiredTime(bought), row.requiredTime(sold)];
      const [buyId, sellId] = [idIn(row, buyFill), idIn(row, sellFill)];
      // Fill ids rise with time, which settles a round trip within one second.
      const isShort = (boughtAt.clock - soldAt.clock || Number(buyId) - Number(sellId)) > 0;
      return {
        openedAt: isShort ? soldAt : boughtAt,
        closedAt: isShort ? boughtAt : soldAt,
        side: isShort ? 'short' : 'long',
        pnl: row.requiredAmount(pnl),
        currency: row.text(currency),
        symbol: row.text(symbol),
        externalId: buyId && sellId && `${buyId}-${sellId}`,
      };
    }),
  };
}

export const tradovate: Format = { name: 'Tradovate', open };
