import type { Format } from '../format';
import { described } from './described';
import { BLANK, FILLED } from './description';

export const topstepX: Format = described({
  name: 'TopstepX',
  knownBy: [
    ['EnteredAt', 'ContractName'],
    ['EnteredAt', 'TradeDay'],
  ],
  columns: {
    closed: ['ExitedAt'],
    opened: ['EnteredAt'],
    gross: ['PnL'],
    fees: ['Fees', 'Commissions'],
    symbol: ['ContractName'],
    side: ['Type'],
    externalId: ['Id'],
  },
  skips: [{ reason: 'open', where: { ExitedAt: BLANK, EnteredAt: FILLED } }],
  dateOrder: 'mdy',
  currencyOf: () => 'USD',
});
