import type { Format } from '../format';
import { described } from './described';

const CLOSING_TIME = /^closingtime(utc\d*)?$/;

/** The user chooses the columns, and the headings of amounts end with the account's currency. */
export const cTrader: Format = described({
  name: 'cTrader',
  knownBy: [['Opening Direction', CLOSING_TIME]],
  columns: {
    closed: [CLOSING_TIME],
    opened: [/^(opening|open|entry)time(utc\d*)?$/],
    net: [/^net(?!pips)([a-z]{3,4}|pl|profit)?$/],
    gross: [/^gross(?!pips)([a-z]{3,4}|pl|profit)?$/],
    signedFees: [/^commissions?$/, /^swaps?$/],
    symbol: ['Symbol'],
    side: ['Opening Direction'],
    comment: ['Label', 'Comment'],
    positionId: ['Position ID'],
    externalId: ['Deal ID', 'ID'],
  },
  laterTables: { Positions: 'open', Orders: 'open', Transactions: 'cash', Summary: 'totals', Balance: 'totals' },
  endsWithSums: true,
  // Without DID before it, an ID may be a position's or a backtest's row number.
  idOf: (text) => /^DID(\d+)$/.exec(text)?.[1],
});
