import { calendarOf } from '../domain/time/calendar';
import type { BadRow, SkipReason } from '../domain/import';
import type { Stage } from '../domain/ledger/trade';
import { chargingFeeRate } from './fee-rate';
import type { Format, Reading } from './format';
import { FORMATS } from './formats';
import { readingOrderLabels } from './formats/labelled-table';
import { mappedFormat, type MapperOptions } from './mapper/mapped-format';
import { fileStyles, type GivenStyles, type RowReader, type Styles } from './row-reader';
import { scan } from './scan';
import type { Table } from './table';
import { toTradeRow, type TradeRow } from './trade-row';

interface ReadOptions extends MapperOptions, GivenStyles {
  deskZone: string;
  currency?: string;
  feeRate?: Record<string, string>;
}

/** Holds back every batch until the last row has been read. The empty ones let the reader show progress, or give up. */
async function* onceSettled<Item>(batches: AsyncGenerator<Item[]>, settle: () => void): AsyncGenerator<Item[]> {
  const held: Item[][] = [];
  for await (const batch of batches) {
    held.push(batch);
    yield [];
  }
  settle();
  for (let batch; (batch = held.shift());) yield batch;
}

/** A file of closed trades in a recognised or mapped format. It can be read once. */
export class TradeFile {
  readonly format: Format;
  readonly reading: Reading;
  readonly styles: Styles;
  /** The zone in which times that name none are read. */
  readonly timezone: string;

  constructor(
    readonly table: Table,
    private readonly options: ReadOptions,
  ) {
    const recognised = FORMATS.find((format) => format.open(table.head));
    this.format = recognised && !options.mapping ? recognised : mappedFormat(table.head, options, recognised);
    this.reading = this.#open();
    this.timezone = options.timezone ?? this.reading.timezone ?? options.deskZone;
    this.styles = fileStyles({
      dateOrder: options.dateOrder ?? this.reading.dateOrder,
      decimalMark: options.decimalMark ?? this.reading.decimalMark,
    });
  }

  rows(onBadRow: (bad: BadRow) => void): AsyncGenerator<(TradeRow | SkipReason)[]> {
    const { table, styles, options } = this;
    const context = {
      calendar: calendarOf(this.timezone),
      stageOf: (trade: { stage?: Stage }): Stage => options.stage ?? trade.stage ?? this.reading.stage ?? 'live',
      now: Date.now(),
      // A platform's midnight is the start of a daily bar. In a table that someone kept, it is a missing time.
      grouping: options.grouping ?? (this.reading.layout ? 'timed' : 'on'),
      currency: options.currency,
    } as const;
    const unused = [this.reading];
    const start = (): ((row: RowReader) => TradeRow | SkipReason | undefined) => {
      const reading = unused.pop() ?? this.#open();
      return (row) => {
        const trade = reading.read(row);
        return typeof trade === 'object' ? toTradeRow(trade, row, context) : trade;
      };
    };
    const isBesideTable = (item: TradeRow | SkipReason): boolean => item === 'totals' || item === 'text';
    const { pointByDefault, settleOrigins } = this.reading;
    const batches = scan({ table, styles, start, isBesideTable, onBadRow, pointByDefault });
    return settleOrigins ? onceSettled(batches, settleOrigins) : batches;
  }

  #open(): Reading {
    const { head } = this.table;
    const reading = readingOrderLabels(this.format.open(head, this.options) as Reading, head);
    return chargingFeeRate(reading, head, this.options.feeRate);
  }
}
