import type { Format, Reading } from '../format';
import { headerIn } from '../header';
import type { Row } from '../table';
import { idIn } from '../values/ids';
import { sideOfWord } from '../values/words';
import { rowsUnder } from './listing';

function open(head: readonly Row[]): Reading | undefined {
  const header = headerIn(
    head,
    (found) => found.has('EnteredAt', 'ExitedAt', 'PnL') && found.find('ContractName', 'TradeDay'),
  );
  if (!header) return undefined;
  const [id, symbol, opened, closed, gross, side] = ['Id', 'ContractName', 'EnteredAt', 'ExitedAt', 'PnL', 'Type'].map(
    (name) => header.find(name),
  );
  const feeColumns = header.all('Fees', 'Commissions');

  return {
    hasFees: feeColumns.length > 0,
    dateOrder: 'mdy',
    pointByDefault: true,
    read: rowsUnder(header, closed, (row) => {
      if (row.text(closed) === '' && row.text(opened) !== '') return 'open';
      const fees = row.sum(feeColumns);
      return {
        closedAt: row.requiredTime(closed),
        openedAt: row.time(opened),
        pnl: row.requiredAmount(gross) - fees,
        fees,
        currency: 'USD',
        symbol: row.text(symbol),
        side: row.word(side, sideOfWord, 'long or short'),
        externalId: idIn(row, id),
      };
    }),
  };
}

export const topstepX: Format = { name: 'TopstepX', open };
