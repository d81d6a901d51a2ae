import { Fragment, type ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { COLUMN_ROLES } from '@/lib/domain/import';

const PLATFORMS = {
  NinjaTrader: 'Trades grid',
  TradingView: 'List of trades',
  'MetaTrader 4 and 5': 'Statements, history and tester reports',
  'Interactive Brokers': 'Flex queries and activity statements',
  'TradeStation, MultiCharts': 'Lists of trades',
  'Other platforms': 'cTrader, Sierra Chart, Tradovate, TopstepX, Bybit, FTMO and TradeZella',
  Backtesters: 'freqtrade, LEAN, backtesting.py and vectorbt',
  'Fills and orders':
    'Tradovate, NinjaTrader, Rithmic, TradingView, thinkorswim, tastytrade, Webull, Binance futures, Hyperliquid, OKX and QuantConnect',
};

const OWN_COLUMNS = COLUMN_ROLES.slice(0, COLUMN_ROLES.indexOf('removed_tags') + 1);

export function FileGuide(): ReactElement {
  return (
    <Card title="What Edgebook reads" description="These exports are recognised as they are.">
      <dl className="grid grid-cols-[max-content_1fr] gap-x-4 gap-y-1">
        {Object.entries(PLATFORMS).map(([platform, files]) => (
          <Fragment key={platform}>
            <dt>{platform}</dt>
            <dd className="text-muted">{files}</dd>
          </Fragment>
        ))}
      </dl>
      <h3 className="mt-4 font-semibold">Any other table</h3>
      <p className="mt-0.5 text-muted">
        It needs a row for each closed trade, with a close time and either the P&L or the outcome, or a row for each
        fill, with a time, symbol, side, quantity and price. You are asked about columns that are unclear. Edgebook’s
        own CSV has these:
      </p>
      <ul className="mt-2 flex flex-wrap gap-1.5">
        {OWN_COLUMNS.map((column) => (
          <li key={column} className="rounded bg-sunken px-1.5 py-0.5 font-mono text-xs">
            {column}
          </li>
        ))}
      </ul>
    </Card>
  );
}
