import type { Format } from '../format';
import { described } from './described';

/** The user chooses the columns. Playbook is not taken for the strategy, since a trade may have several or none. */
export const tradeZella: Format = described({
  name: 'TradeZella',
  knownBy: [
    ['Net P&L', 'Zella Score'],
    ['Net P&L', 'Adjusted Cost', 'Adjusted Proceeds'],
    ['Net P&L', 'Net ROI', 'Position MAE', 'Price MAE'],
  ],
  columns: {
    closed: ['Close Date'],
    closeClock: ['Close Time'],
    opened: ['Open Date'],
    openClock: ['Open Time'],
    net: ['Net P&L'],
    gross: ['Gross P&L'],
    symbol: ['Symbol', 'Instrument'],
    side: ['Side'],
    account: ['Account Name'],
    tags: ['Setups'],
    laterTags: ['Mistakes'],
  },
  skips: [{ reason: 'open', where: { Status: /^open$/i } }],
  // Times end with the short name of the user's zone. Only those listed mean one thing, as CST and IST do not.
  afterTime: / (?!(UTC|GMT|[EMP][SD]T|CDT|[CE]ES?T|JST|HKT|SGT|AE[SD]T)$)[A-Z]{3,4}$/,
});
