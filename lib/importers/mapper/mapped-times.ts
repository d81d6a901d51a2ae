import { asking } from '../../domain/questions';
import { DAY_MS } from '../../domain/time/calendar';
import type { FileTrade } from '../format';
import type { Column, Header } from '../header';
import { quote } from '../problems';
import type { RowReader } from '../row-reader';
import { placesOf, splitZone, zoneOf } from '../values/heading-zones';
import { offsetAt, type WrittenTime, type Zone } from '../values/written-time';
import type { ColumnByRole } from './columns-by-role';

type Times = Pick<FileTrade, 'openedAt' | 'closedAt'>;

function isMidnight({ clock }: WrittenTime): boolean {
  return clock % DAY_MS === 0;
}

/** The zone that a heading names. Where the name has several meanings, the user's zone is used, or asked for. */
function zoneInHeading(column: Column | undefined, givenZone: string | undefined): Zone | undefined {
  const { zone: name } = splitZone(column?.name ?? '');
  const zone = name === undefined ? undefined : zoneOf(name);
  if (name === undefined || zone || givenZone) return zone;
  const choices = placesOf(name).map((timezone, index) => ({
    label: timezone,
    answer: { timezone },
    likely: index === 0,
  }));
  throw asking([{ option: 'timezone', text: `Which time zone is meant by ${quote(name)}?`, choices }]);
}

/** Reads a row's open and close times. Each may be split into a date and a time column, and they may share one date. */
export class MappedTimes {
  readonly closeDate: Column | undefined;
  readonly #openDate: Column | undefined;
  readonly #zoneColumn: Column | undefined;
  readonly #zones = new Map<string, Zone | undefined>();
  /** A zone named in one heading serves for the other too. */
  readonly #closeZone: Zone | undefined;
  readonly #openZone: Zone | undefined;
  #sawOpenDay = false;

  constructor(
    header: Header,
    private readonly at: ColumnByRole,
    givenZone: string | undefined,
  ) {
    this.closeDate = at.closed_at ?? at.opened_at;
    this.#openDate = at.opened_at ?? (at.open_clock && at.close_clock && at.closed_at);
    this.#zoneColumn = header.find('Time zone', 'TZ');
    const zoneIn = (...columns: (Column | undefined)[]): Zone | undefined =>
      columns.map((column) => zoneInHeading(column, givenZone)).find(Boolean);
    this.#closeZone = zoneIn(at.close_clock, at.closed_at, at.open_clock, at.opened_at);
    this.#openZone = zoneIn(at.open_clock, at.opened_at) ?? this.#closeZone;
  }

  /** `mayLackClose` is for a row that the user has called a closed trade. It is then dated by its entry. */
  read(row: RowReader, mayLackClose: boolean): Times {
    const { at } = this;
    const isByEntry = mayLackClose && at.opened_at && row.text(this.closeDate) === '';
    const closedAt = isByEntry
      ? row.requiredTime(at.opened_at, at.open_clock)
      : row.requiredTime(this.closeDate, at.close_clock);
    const lacksClock = at.open_clock && row.text(at.open_clock) === '';
    const openedAt = lacksClock ? undefined : row.time(this.#openDate, at.open_clock);
    const zone = this.#zoneIn(row);
    closedAt.offset ??= offsetAt(closedAt.clock, zone ?? this.#closeZone);
    if (!openedAt) return { closedAt, openedAt };
    openedAt.offset ??= offsetAt(openedAt.clock, zone ?? this.#openZone);
    this.#sawOpenDay ||= isMidnight(openedAt);
    const early = openedAt.offset === closedAt.offset ? openedAt.clock - closedAt.clock : 0;
    return { closedAt: early > 0 && early < DAY_MS ? this.#afterOpen(row, openedAt, closedAt) : closedAt, openedAt };
  }

  remarks(isGroupingChosen: boolean): string[] {
    const { closed_at, symbol, position_id } = this.at;
    const remarks = closed_at ? [] : ['The file has no exit date, so each trade is taken to close within a day.'];
    if (this.#sawOpenDay && symbol && !position_id && !isGroupingChosen)
      remarks.push(
        'A row whose entry has no time of day is a position by itself. If rows with one symbol, side and entry date are parts of one, turn grouping on.',
      );
    return remarks;
  }

  #zoneIn(row: RowReader): Zone | undefined {
    return row.word(
      this.#zoneColumn,
      (text) => this.#zones.get(text) ?? this.#zones.set(text, zoneOf(text)).get(text),
      'a time zone such as UTC+1 or Europe/London',
    );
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
