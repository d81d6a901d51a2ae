import type { Money } from '../../domain/money/money';
import { asking } from '../../domain/questions';
import { formatCount } from '../../domain/wording/format';
import type { Format, Given, Reading, Simulation } from '../format';
import { headerIn, type Header } from '../header';
import { textOf, type Row } from '../table';
import type { WrittenTime } from '../values/written-time';
import { rowsUnder } from './listing';

const PROFIT = ['close_profit_abs', 'profit_abs'];
const TRUE = /^(true|1)$/i;
const DRY_RUN: Simulation = { stage: 'paper', reason: 'The bot is in a dry run' };

/** freqtrade keeps every time in UTC, whether or not it says so. */
function inUtc(time: WrittenTime): WrittenTime {
  return { ...time, offset: time.offset ?? 0 };
}

/** A bot's API gives its trades a page at a time, and one page is not the bot's record. */
function askIfPartial(header: Header, first: Row | undefined): void {
  const counts = header.all('trades_count', 'total_trades');
  const [held = 0, total = 0] = counts.map(({ index }) => Number(textOf(first?.cells[index])));
  if (!(held < total)) return;
  const text = `The file holds ${formatCount(held)} of the bot's ${formatCount(total)} trades, so it is one page of several. Fetch them all, or import each page in turn.`;
  const choices = [{ label: 'Import this page', answer: { acceptPartial: true } }];
  throw asking([{ option: 'acceptPartial', text, choices }]);
}

function open(head: readonly Row[], given?: Given): Reading | undefined {
  const header = headerIn(head, (found) => found.has('pair', 'open_date', 'close_date') && found.find(...PROFIT));
  if (!header) return undefined;
  const [pair, opened, closed] = header.all('pair', 'open_date', 'close_date');
  const [isOpen, isShort, strategy, stated] = ['is_open', 'is_short', 'strategy', 'profit_total_abs'].map((name) =>
    header.find(name),
  );
  const [profit, stake] = [header.find(...PROFIT), header.find('stake_currency', 'quote_currency')];
  // Only a running bot's records name the exchange.
  const isBot = !stated && header.has('exchange');
  const orderIds = header.all('order_id', 'open_order_id', 'stoploss_order_id');
  const isDryRun = head.some(({ cells }) => orderIds.some(({ index }) => textOf(cells[index]).startsWith('dry_run')));
  const totals = new Map<string, Money>();

  return {
    hasFees: true,
    stage: isBot ? undefined : 'backtest',
    pointByDefault: true,
    ownTotal: () => (totals.size > 0 ? [...totals.values()].reduce((sum, total) => sum + total) : undefined),
    finish() {
      if (!given?.acceptPartial) askIfPartial(header, head[head.indexOf(header.row) + 1]);
      return [];
    },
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
        simulation: isDryRun ? DRY_RUN : undefined,
      };
    }),
  };
}

export const freqtrade: Format = { name: 'freqtrade', open };
