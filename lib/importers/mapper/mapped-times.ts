import { DAY_MS } from '../../domain/time/calendar';
import type { FileTrade } from '../format';
import type { Column } from '../header';
import { quote } from '../problems';
import type { RowReader } from '../row-reader';
import { readClock, type WrittenTime } from '../values/written-time';
import type { ColumnByRole } from './columns-by-role';
import { zoneInName } from './synonyms';

type Times = Pick<FileTrade, 'openedAt' | 'closedAt'>;

function isMidnight({ clock }: WrittenTime): boolean {
  return clock % DAY_MS === 0;
}

/** Reads a row's open and close times. Each may be split into a date and a time column, and they may share one date. */
export class MappedTimes {
  readonly closeDate: Column | undefined;
  readonly #openDate: Column | undefined;
  /** The offset from UTC of a zone named in a heading. It applies to both the open and the close. */
  readonly #offset: number | undefined;
  #sawOpenDay = false;
  #sawOpenClock = false;

  constructor(private readonly at: ColumnByRole) {
    this.closeDate = at.closed_at ?? at.opened_at;
    this.#openDate = at.opened_at ?? (at.open_clock && at.close_clock && at.closed_at);
    const zone = [at.close_clock, at.closed_at, at.open_clock, at.opened_at].map(zoneInName).find(Boolean);
    this.#offset = readClock(zone ?? '')?.offset;
  }

  read(row: RowReader): Times {
    const { at } = this;
    const closedAt = row.requiredTime(this.closeDate, at.close_clock);
    const lacksClock = at.open_clock && row.text(at.open_clock) === '';
    const openedAt = lacksClock ? undefined : row.time(this.#openDate, at.open_clock);
    closedAt.offset ??= this.#offset;
    if (!openedAt) return { closedAt, openedAt };
    openedAt.offset ??= this.#offset;
    if (isMidnight(openedAt)) this.#sawOpenDay = true;
    else this.#sawOpenClock = true;
    const early = openedAt.clock - closedAt.clock;
    return { closedAt: early > 0 && early < DAY_MS ? this.#afterOpen(row, openedAt, closedAt) : closedAt, openedAt };
  }

  remarks(): string[] {
    const { closed_at, symbol, side, position_id } = this.at;
    const remarks = closed_at ? [] : ['The file has no exit date, so each trade is taken to close within a day.'];
    if (this.#sawOpenDay && !this.#sawOpenClock && symbol && side && !position_id)
      remarks.push('Entries have no time of day, so trades with one symbol, side and entry date are one position.');
    return remarks;
  }

  #afterOpen(row: RowReader, openedAt: WrittenTime, closedAt: WrittenTime): WrittenTime {
    const { closed_at, opened_at, open_clock, close_clock } = this.at;
    const isDateOnly = isMidnight(closedAt) && row.text(close_clock) === '' && !/ \d\d?:|Z$/.test(row.text(closed_at));
    if (isDateOnly) return openedAt;
    if (!closed_at) return { ...closedAt, clock: closedAt.clock + DAY_MS };
    if (opened_at) return closedAt;
    const [date, entry] = [quote(closed_at.name), quote(open_clock?.name ?? '')];
    return row.refuse(
      close_clock,
      `is before ${entry}. If ${date} is the day of entry, map it as the open time, opened_at; if it is the day of exit, ignore ${entry}`,
    );
  }
}
