import type { ImportOptions } from '../../contracts/imports';
import type { StrategyRow } from '../../db/desk/strategies';
import type { Stage, TradeFacts } from '../../domain/ledger/trade';
import type { SplitLabels } from '../../domain/split';
import type { TradeRow } from '../../importers/trade-row';
import type { Destinations } from './destinations';
import { nameAfterFile, redirectOf } from './redirect';
import type { Splitter } from './splitter';

export interface FileRow {
  line: number;
  facts: TradeFacts;
  /** It has a date but no time of day. */
  isDateOnly: boolean;
  laterTags?: TradeRow['laterTags'];
}

/** What a file holds for one strategy at one stage, in the file's order. */
export interface FileRecord {
  strategy: StrategyRow;
  stage: Stage;
  /** The strategy's name as the file or the `strategy` option has it, before any redirect or currency. */
  name: string;
  /** Nobody chose the strategy: it has the file's own name, or is one part of a split. */
  isNamedAfterFile: boolean;
  rows: FileRow[];
  /** Given where the rows are round trips: the external ids of stored ones that the fills no longer make. */
  withdrawn?: string[];
}

/** What a row, of a closed trade or of a fill, says about where it belongs. */
interface Placed {
  strategy?: string;
  currencies?: readonly string[];
  line: number;
}

/** The strategy that a row asks for, by name. */
interface Route {
  name: string;
  chosen: string | undefined;
  isPart: boolean;
  /** Nobody has named one, so it is the file's own name. */
  isFallback: boolean;
}

/** Gives each of a file's rows its record, and notes where a currency had to be assumed. */
export class FileRecords {
  readonly #records: FileRecord[] = [];
  readonly #byStrategy = new Map<StrategyRow, Partial<Record<Stage, FileRecord>>>();
  readonly #linesWithoutCurrency = new Map<number, number>();
  readonly #withDoubtfulSign = new Set<number>();
  readonly #fileName: string;
  readonly #redirect: ReturnType<typeof redirectOf>;
  #fallbackName: string | undefined;

  constructor(
    private readonly destinations: Destinations,
    private readonly splitter: Splitter,
    private readonly options: ImportOptions,
  ) {
    this.#fileName = nameAfterFile(options.fileName);
    this.#redirect = redirectOf(options.redirect);
  }

  routeOf({ strategy, currencies }: Placed, labels: SplitLabels): Route {
    const part = this.splitter.destinationOf(labels, currencies);
    const named = this.options.strategy ?? strategy;
    const name = part?.name ?? named ?? this.#fileName;
    const chosen = part ? part.chosen : this.#redirect(name, currencies);
    return { name, chosen, isPart: part !== undefined, isFallback: !part && (chosen ?? named) === undefined };
  }

  recordAt({ name, chosen, isPart, isFallback }: Route, { currencies, line }: Placed, stage: Stage): FileRecord {
    if (isFallback) this.#fallbackName = name;
    const strategy = this.destinations.find(chosen ?? name, currencies, line);
    let stages = this.#byStrategy.get(strategy);
    if (!stages) this.#byStrategy.set(strategy, (stages = {}));
    if (!stages[stage])
      this.#records.push((stages[stage] = { strategy, stage, name, isNamedAfterFile: isPart || isFallback, rows: [] }));
    return stages[stage];
  }

  noteCurrency({ strategy }: FileRecord, { currencies, line }: Placed, hasAmount: boolean): void {
    if (!currencies && hasAmount) this.#linesWithoutCurrency.set(strategy.id, line);
    // A sign such as kr stands for several, and only a dollar is taken for granted.
    if (currencies?.[1] && currencies[0] !== 'USD') this.#withDoubtfulSign.add(strategy.id);
  }

  /** After the last row. Throws if amounts that name no currency could be in several. */
  finish(): { records: FileRecord[] } & Record<'fallbackName' | 'currencyAssumed', string | undefined> {
    this.destinations.checkUnnamed(this.#linesWithoutCurrency);
    const assumed = this.#records.filter(
      ({ strategy: { id } }) => this.#linesWithoutCurrency.has(id) || this.#withDoubtfulSign.has(id),
    );
    const currencyAssumed = [...new Set(assumed.map(({ strategy }) => strategy.currency))].join(', ') || undefined;
    return { records: this.#records, fallbackName: this.#fallbackName, currencyAssumed };
  }
}
