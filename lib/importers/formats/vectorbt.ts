import type { FileTrade, Format, Reading } from '../format';
import { headerIn } from '../header';
import type { Row } from '../table';
import { sideOfWord } from '../values/words';
import { entryIdByPrice } from './entry-id';
import { refuseBarNumber, rowsUnder } from './listing';

/** Its trade and position ids are row numbers, so neither is kept. */
function open(head: readonly Row[]): Reading | undefined {
  const header = headerIn(
    head,
    (found) =>
      found.has('PnL', 'Entry Fees', 'Exit Fees', 'Status') &&
      found.find(/^exit(timestamp|index|date)$/) &&
      found.find('Column', 'Avg Entry Price'),
  );
  if (!header) return undefined;
  const [opened, closed] = [header.find(/^entry(timestamp|index|date)$/), header.find(/^exit(timestamp|index|date)$/)];
  const [pnl, status, side, column] = ['PnL', 'Status', 'Direction', 'Column'].map((name) => header.find(name));
  const price = header.find('Avg Entry Price');
  const feeColumns = header.all('Entry Fees', 'Exit Fees');

  return {
    hasFees: true,
    stage: 'backtest',
    pointByDefault: true,
    read: rowsUnder(header, closed, (row) => {
      if (/^open$/i.test(row.text(status))) return 'open';
      if (!/^closed$/i.test(row.text(status))) row.refuse(status, 'is not Open or Closed');
      refuseBarNumber(row, closed);
      const trade: FileTrade = {
        closedAt: row.requiredTime(closed),
        openedAt: row.time(opened),
        pnl: row.requiredAmount(pnl),
        fees: row.sum(feeColumns),
        // The column headed "Column" holds the name of the price series, or its number if it has no name.
        symbol: /^\d{1,3}$/.test(row.text(column)) ? undefined : row.text(column),
        side: row.word(side, sideOfWord, 'long or short'),
      };
      const entry = trade.symbol ? undefined : entryIdByPrice(trade, row.text(price));
      return { ...trade, positionId: entry && `${entry} in column ${row.text(column) || 0}` };
    }),
  };
}

export const vectorbt: Format = { name: 'vectorbt', open };
