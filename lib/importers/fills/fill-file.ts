import type { FillRow } from '../../domain/fills/fill';
import type { BadRow, SkipReason } from '../../domain/import';
import { calendarOf } from '../../domain/time/calendar';
import type { Format, Reading } from '../format';
import type { MapperOptions } from '../mapper/mapped-format';
import { fileStyles, type GivenStyles, type RowReader, type Styles } from '../row-reader';
import { scan } from '../scan';
import { noticingSimulation } from '../simulation';
import type { Table } from '../table';
import { fillReading, type FillReading } from './fill-reading';
import { findFills, type FoundFills } from './find-fills';

interface ReadOptions extends MapperOptions, GivenStyles {
  deskZone: string;
  currency?: string;
}

/** A file of fills, from a recognised platform or through the column mapper. It can be read once. */
export class FillFile {
  readonly format: Pick<Format, 'name'>;
  /** Its `finish` must be called after the last row, since it throws the questions that the rows raised. */
  readonly reading: FillReading & Omit<Reading, 'read'>;
  readonly styles: Styles;
  /** The zone in which times that name none are read. */
  readonly timezone: string;

  /** Undefined for a file of closed trades. Throws whatever has to be asked about the columns. */
  static open(table: Table, options: ReadOptions): FillFile | undefined {
    const found = findFills(table.head, options);
    return found && new FillFile(table, found, options);
  }

  private constructor(
    readonly table: Table,
    private readonly found: FoundFills,
    private readonly options: ReadOptions,
  ) {
    this.format = { name: found.name };
    this.timezone = options.timezone ?? options.deskZone;
    this.reading = { ...this.#open(), layout: found.layout };
    this.styles = fileStyles({
      dateOrder: options.dateOrder ?? found.table.dateOrder,
      decimalMark: options.decimalMark,
    });
  }

  rows(onBadRow: (bad: BadRow) => void): AsyncGenerator<(FillRow | SkipReason)[]> {
    const { table, styles, options } = this;
    const unused: FillReading[] = [this.reading];
    const start = (): ((row: RowReader) => FillRow | SkipReason | undefined) => {
      const reading = unused.pop() ?? this.#open();
      return (row) => {
        const fill = reading.read(row);
        if (typeof fill === 'object') fill.stage = options.stage ?? fill.stage ?? 'live';
        return fill as FillRow | SkipReason | undefined;
      };
    };
    const isBesideTable = (item: FillRow | SkipReason): boolean => item === 'totals' || item === 'text';
    return scan({ table, styles, start, isBesideTable, onBadRow, pointByDefault: !this.found.layout });
  }

  #open(): FillReading {
    const { timezone, currency, stage } = this.options;
    const context = { calendar: calendarOf(this.timezone), givenZone: timezone, currency, rows: this.found.rows };
    return noticingSimulation(fillReading(this.found.table, context), stage);
  }
}
