import type { Money } from '../../domain/money/money';
import type { Format, Reading } from '../format';
import { headerIn } from '../header';
import type { Row } from '../table';
import type { WrittenTime } from '../values/written-time';
import { rowsUnder } from './listing';

const PROFIT = ['close_profit_abs', 'profit_abs'];
const TRUE = /^(true|1)$/i;

/** freqtrade keeps every time in UTC, whether or not it says so. */
function inUtc(time: WrittenTime): WrittenTime {
  return { ...time, offset: time.offset ?? 0 };
}

function open(head: readonly Row[]): Reading | undefined {
  const header = headerIn(head, (found) => found.has('pair', 'open_date', 'close_date') && found.find(...PROFIT));
  if (!header) return undefined;
  const [pair, opened, closed] = header.all('pair', 'open_date', 'close_date');
  const [isOpen, isShort, strategy, stated] = ['is_open', 'is_short', 'strategy', 'profit_total_abs'].map((name) =>
    header.find(name),
  );
  const [profit, stake] = [header.find(...PROFIT), header.find('stake_currency', 'quote_currency')];
  // Only a running bot's records name the exchange.
  const isBot = !stated && header.has('exchange');
  const totals = new Map<string, Money>();

  return {
    hasFees: true,
    stage: isBot ? 'live' : 'backtest',
    pointByDefault: true,
    ownTotal: () => (totals.size > 0 ? [...totals.values()].reduce((sum, total) => sum + total) : undefined),
    read: rowsUnder(header, closed, (row) => {
      // A backtest closes what is left on its last candle, and counts it, though it may still be marked open.
      if (TRUE.test(row.text(isOpen)) && (isBot || row.text(closed) === '')) return 'open';
      const total = row.amount(stated);
      if (total !== undefined) totals.set(row.text(strategy), total);
      return {
        closedAt: inUtc(row.requiredTime(closed)),
        openedAt: inUtc(row.requiredTime(opened)),
        pnl: row.requiredAmount(profit),
        currency: row.text(stake) || /[/:](\w+)$/.exec(row.text(pair))?.[1],
        strategy: row.text(strategy),
        symbol: row.text(pair),
        side: TRUE.test(row.text(isShort)) ? 'short' : 'long',
      };
    }),
  };
}

export const freqtrade: Format = { name: 'freqtrade', open };
