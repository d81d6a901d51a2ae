import type { FileTrade } from '../format';
import type { Column, Header } from '../header';
import type { RowReader } from '../row-reader';
import { idIn } from '../values/ids';
import { sideOfWord } from '../values/words';
import type { WrittenTime } from '../values/written-time';
import type { Description } from './description';
import { currencyInHeading, offsetInHeading } from './headings';
import { timeWithout } from './listing';
import { orderLabels } from './order-labels';

export type Columns = Partial<Record<keyof Description['columns'], Column>>;

/** Reads rows that are known to be closed trades. */
export function tradeReader(header: Header, at: Columns, description: Description): (row: RowReader) => FileTrade {
  const { columns, afterTime, sideOf, currencyOf, idOf } = description;
  const [fees, signedFees] = [header.all(...(columns.fees ?? [])), header.all(...(columns.signedFees ?? []))];
  const currency = currencyInHeading(at.net ?? at.gross);
  const closeOffset = offsetInHeading(at.closed);
  const openOffset = offsetInHeading(at.opened) ?? closeOffset;
  // Without its time of day, an open would make one position of a day's trades, or seem to follow the close.
  const opened = columns.openClock && !(at.openClock && at.closeClock) ? undefined : at.opened;

  function timeIn(row: RowReader, date?: Column, clock?: Column, offset?: number): WrittenTime | undefined {
    const time = afterTime ? timeWithout(afterTime, row, date, clock) : row.time(date, clock);
    return time && { ...time, offset: time.offset ?? offset };
  }

  function moneyIn(row: RowReader): Pick<FileTrade, 'pnl' | 'fees'> {
    const cost = fees.length + signedFees.length > 0 ? row.sum(fees) - row.sum(signedFees) : undefined;
    if (!at.net) return { pnl: row.requiredAmount(at.gross) - (cost ?? 0n), fees: cost };
    const [pnl, gross] = [row.requiredAmount(at.net), row.amount(at.gross)];
    return { pnl, fees: gross === undefined ? cost : gross - pnl };
  }

  return (row) => {
    const [symbol, id] = [row.text(at.symbol), idIn(row, at.externalId)];
    return {
      closedAt: timeIn(row, at.closed, at.closeClock, closeOffset) ?? row.requiredTime(at.closed),
      openedAt: timeIn(row, opened, at.openClock, openOffset),
      ...moneyIn(row),
      currency: row.text(at.currency) || (currency ?? currencyOf?.(symbol)),
      symbol,
      side: sideOf ? sideOf(row.text(at.side)) : row.word(at.side, sideOfWord, 'long or short'),
      account: row.text(at.account),
      origin: (at.magic ?? at.comment) && orderLabels(row.text(at.magic), row.text(at.comment)),
      positionId: idIn(row, at.positionId),
      externalId: id && idOf ? idOf(id) : id,
      tags: at.tags && row.text(at.tags),
      laterTags: at.laterTags && row.text(at.laterTags),
    };
  };
}
