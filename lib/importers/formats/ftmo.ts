import type { Format } from '../format';
import { described } from './described';
import { BLANK, FILLED } from './description';

const CHARGES = ['Swap', /^commissions?$/];

export const ftmo: Format = described({
  name: 'FTMO trading journal',
  knownBy: [
    ['Ticket', ...CHARGES, /^(tradedurationinseconds|dureedutradeensecondes)$/],
    ['Ticket', ...CHARGES, 'Open', 'Close', 'Volume', 'Price', 'SL', 'TP', 'Pips'],
  ],
  columns: {
    closed: ['Close', 'Fermeture'],
    opened: ['Open', 'Ouvrir'],
    gross: ['Profit'],
    signedFees: CHARGES,
    symbol: ['Symbol', 'Symbole'],
    side: ['Type'],
    magic: ['Magic', 'Magic Number'],
    comment: ['Comment'],
    externalId: ['Ticket'],
  },
  skips: [
    { reason: 'cash', where: { Type: /^(balance|credit|deposit|withdrawal)$/i } },
    { reason: 'open', where: { Close: BLANK, Open: FILLED } },
  ],
});
