import type { ImportReport } from '../../contracts/imports';
import type { SplitValue } from '../../contracts/splits';
import type { StrategyRow } from '../../db/desk/strategies';
import { nameKey } from '../../domain/ledger/strategy';
import { toDecimals, type Money } from '../../domain/money/money';
import { MAX_SPLIT_VALUES, SPLIT_KINDS, type SplitKind, type SplitLabels } from '../../domain/split';
import { splitValue } from '../../domain/split-value';

/** Labels are looked up as written, to save tidying each row's. Past this many, they are tidied every time. */
const MOST_SPELLINGS = 5000;

interface Share {
  value: string;
  trades: number;
  /** By strategy, since a new one's currency is not certain until the last row. */
  pnl: Map<StrategyRow, Money>;
}

function describe({ value, trades, pnl }: Share): SplitValue {
  const sums = new Map<string, Money>();
  for (const [{ currency }, amount] of pnl) sums.set(currency, (sums.get(currency) ?? 0n) + amount);
  return { value, trades, netPnl: toDecimals(sums) };
}

/** The values of one kind. It gives up once there are too many to split by. */
class Shares {
  readonly #byKey = new Map<string, Share>();
  readonly #byLabel = new Map<SplitLabels[SplitKind], Share>();

  constructor(readonly by: SplitKind) {}

  get areTooMany(): boolean {
    return this.#byKey.size > MAX_SPLIT_VALUES;
  }

  get busiestFirst(): Share[] {
    return [...this.#byKey.values()].sort((x, y) => y.trades - x.trades);
  }

  of(label: SplitLabels[SplitKind]): Share {
    const known = this.#byLabel.get(label);
    if (known) return known;
    const value = splitValue(this.by, label);
    const share = this.#byKey.get(nameKey(value)) ?? { value, trades: 0, pnl: new Map() };
    this.#byKey.set(nameKey(value), share);
    if (this.#byLabel.size < MOST_SPELLINGS) this.#byLabel.set(label, share);
    return share;
  }
}

/** Counts a file's trades and P&L by everything that it could be split by. */
export class SplitCensus {
  readonly #kinds = SPLIT_KINDS.map((by) => new Shares(by));

  count(labels: SplitLabels, strategy: StrategyRow, pnl: Money | null, trades: number): void {
    for (const shares of this.#kinds) {
      if (shares.areTooMany) continue;
      const share = shares.of(labels[shares.by]);
      share.trades += trades;
      share.pnl.set(strategy, (share.pnl.get(strategy) ?? 0n) + (pnl ?? 0n));
    }
  }

  offers(): ImportReport['splits'] {
    return this.#kinds
      .filter((shares) => !shares.areTooMany)
      .map(({ by, busiestFirst }) => ({ by, values: busiestFirst.map(describe) }))
      .filter(({ values }) => values.length > 1);
  }

  valuesOf(by: SplitKind): NonNullable<ImportReport['split']>['values'] {
    const shares = this.#kinds.find((kind) => kind.by === by)?.busiestFirst ?? [];
    return shares.map((share) => ({ ...describe(share), strategies: [...share.pnl.keys()].map(({ name }) => name) }));
  }
}
