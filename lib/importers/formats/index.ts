import type { Format } from '../format';
import { noticingSimulation } from '../simulation';
import { backtestingPy } from './backtesting-py';
import { bybit } from './bybit';
import { cTrader } from './ctrader';
import { freqtrade } from './freqtrade';
import { ftmo } from './ftmo';
import { ibkrActivity } from './ibkr-activity';
import { ibkrFlex } from './ibkr-flex';
import { lean } from './lean';
import { mt4Statement } from './mt4-statement';
import { mt4Tester } from './mt4-tester';
import { mt5History, mt5Tester } from './mt5-report';
import { multiCharts } from './multicharts';
import { ninjaTrader } from './ninjatrader';
import { sierraChart } from './sierra-chart';
import { topstepX } from './topstepx';
import { tradeStation } from './tradestation';
import { tradeZella } from './tradezella';
import { tradingView } from './tradingview';
import { tradovate } from './tradovate';
import { vectorbt } from './vectorbt';

function awareOfSimulation({ name, open }: Format): Format {
  return {
    name,
    open(head, given) {
      const reading = open(head, given);
      return reading && noticingSimulation(reading, given?.stage);
    },
  };
}

/** Tried in order, before the column mapper. */
export const FORMATS: readonly Format[] = [
  ninjaTrader,
  tradeStation,
  multiCharts,
  tradingView,
  tradovate,
  topstepX,
  sierraChart,
  cTrader,
  tradeZella,
  bybit,
  ftmo,
  lean,
  backtestingPy,
  vectorbt,
  freqtrade,
  ibkrActivity,
  ibkrFlex,
  mt4Statement,
  mt4Tester,
  mt5Tester,
  mt5History,
].map(awareOfSimulation);
