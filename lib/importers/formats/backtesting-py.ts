import type { FileTrade, Format, Reading } from '../format';
import { headerIn } from '../header';
import type { Row } from '../table';
import { entryIdByPrice } from './entry-id';
import { refuseBarNumber, rowsUnder } from './listing';

const NO_COMMISSION = 'The file has no fees column. Older versions of backtesting.py may leave commission out of PnL.';

function open(head: readonly Row[]): Reading | undefined {
  const header = headerIn(head, (found) => found.has('Size', 'EntryBar', 'ExitBar', 'PnL', 'EntryTime', 'ExitTime'));
  if (!header) return undefined;
  const [size, exitBar, pnl, opened, closed, fees] = [
    'Size',
    'ExitBar',
    'PnL',
    'EntryTime',
    'ExitTime',
    'Commission',
  ].map((name) => header.find(name));
  const [symbol, price] = [header.find('Symbol', 'Ticker'), header.find('EntryPrice')];

  return {
    hasFees: true,
    stage: 'backtest',
    pointByDefault: true,
    finish: () => (fees ? [] : [NO_COMMISSION]),
    read: rowsUnder(header, closed, (row) => {
      if (row.text(closed) === '' && row.text(exitBar) === '' && row.text(opened) !== '') return 'open';
      if (row.text(closed) === row.text(exitBar)) refuseBarNumber(row, closed);
      const trade: FileTrade = {
        closedAt: row.requiredTime(closed),
        openedAt: row.time(opened),
        pnl: row.requiredAmount(pnl),
        fees: row.amount(fees),
        symbol: row.text(symbol),
        side: row.text(size).startsWith('-') ? 'short' : 'long',
      };
      return trade.symbol ? trade : { ...trade, positionId: entryIdByPrice(trade, row.text(price)) };
    }),
  };
}

export const backtestingPy: Format = { name: 'backtesting.py', open };
