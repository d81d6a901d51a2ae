import type { ImportOptions, ImportReport } from '../../contracts/imports';
import type { StrategyRow } from '../../db/desk/strategies';
import { invalid } from '../../domain/errors';
import { sharedNameOf } from '../../domain/ledger/namesakes';
import { nameKey } from '../../domain/ledger/strategy';
import type { Money } from '../../domain/money/money';
import { asking } from '../../domain/questions';
import {
  MAX_SPLIT_VALUES,
  NO_VALUE,
  SPLIT_WORDS,
  splitName,
  type SplitKind,
  type SplitLabels,
} from '../../domain/split';
import { splitValue } from '../../domain/split-value';
import { simulationOfAccount } from '../../importers/simulation';
import { nameAfterFile, redirectOf, type Redirect } from './redirect';
import { sentKey, type GivenSplit, type SavedSplit } from './saved-splits';
import { SplitCensus } from './split-census';

type SavedSplits = ReadonlyMap<string, SavedSplit>;

/** The rows of one account that have one value. */
interface Part {
  value: string;
  name: string;
  earlier: readonly StrategyRow[];
  strategies: Set<StrategyRow>;
}

interface Source {
  /** Undefined for rows that name no account. */
  key: string | undefined;
  saved: SavedSplit | undefined;
  byLabel: Map<SplitLabels[SplitKind], Part>;
}

/** A row's account has turned out to have a remembered split, which applies to the rows before it too. */
class SplitRecalled extends Error {
  constructor(readonly saved: SavedSplit & { by: SplitKind }) {
    super('The file has to be read again, split.');
  }
}

/** Every backtest has the same account, so that name says nothing about the next file. */
function sourceKeyOf(account: SplitLabels['account']): string | undefined {
  return account && simulationOfAccount(account)?.stage !== 'backtest' ? `account ${nameKey(account)}` : undefined;
}

function nameAmong(earlier: readonly StrategyRow[], currencies: readonly string[] | undefined): string | undefined {
  const fitting = earlier.find(({ currency }) => currencies?.includes(currency) ?? earlier.length === 1);
  return fitting?.name ?? (earlier[0] && sharedNameOf(earlier[0].name, earlier[0].currency));
}

function rivalSplits(kinds: readonly SplitKind[]): Error {
  const [one, other] = kinds.map((by) => SPLIT_WORDS[by][0]);
  const choices = kinds.map((splitBy) => ({ label: `By ${SPLIT_WORDS[splitBy][0]}`, answer: { splitBy } }));
  return asking([
    {
      option: 'splitBy',
      text: `You split one of this file's accounts by ${one}, and another by ${other}. How is this file to be split?`,
      choices: [...choices, { label: 'Not at all', answer: { splitBy: 'none' } }],
    },
  ]);
}

/** Sends each account, symbol, magic number or comment in one reading of a file to its own strategy. */
export class Splitter {
  /** Undefined if the file is not split. */
  readonly by: SplitKind | undefined;
  readonly #strategy: string | undefined;
  readonly #redirect: Redirect;
  readonly #census = new SplitCensus();
  readonly #sources = new Map<SplitLabels['account'], Source>();
  readonly #values = new Set<string>();
  #usedEarlier = false;

  private constructor(
    private readonly options: ImportOptions,
    private readonly saved: SavedSplits,
    private readonly recalled?: SplitRecalled['saved'],
  ) {
    this.by = recalled?.by ?? (options.splitBy === 'none' ? undefined : options.splitBy);
    this.#strategy = options.strategy ?? recalled?.strategy;
    this.#redirect = redirectOf(options.redirect);
  }

  /** Reads a file as the options say, and starts again if it has an account whose split is remembered. */
  static async reading<Result>(
    options: ImportOptions,
    saved: SavedSplits,
    read: (splitter: Splitter) => Promise<Result>,
  ): Promise<Result> {
    try {
      return await read(new Splitter(options, saved));
    } catch (error) {
      if (!(error instanceof SplitRecalled)) throw error;
      return read(new Splitter(options, saved, error.saved));
    }
  }

  /**
   * A row's own strategy name, and the one chosen in its place, now or for an earlier file. Undefined if the file is
   * not split.
   */
  destinationOf(
    labels: SplitLabels,
    currencies: readonly string[] | undefined,
  ): { name: string; chosen: string | undefined } | undefined {
    const part = this.#partOf(labels);
    if (!part) return undefined;
    const { value, name, earlier } = part;
    const given = this.#redirect(value, currencies) ?? this.#redirect(name, currencies);
    this.#usedEarlier ||= given === undefined && earlier.length > 0;
    return { name, chosen: given ?? nameAmong(earlier, currencies) };
  }

  /** Notes where fills went. Their value needs a strategy even if they complete no trade. */
  sent(labels: SplitLabels, strategy: StrategyRow): void {
    this.count(labels, strategy, null, 0);
  }

  /** Notes where a closed trade went, for the preview and for the next file. */
  count(labels: SplitLabels, strategy: StrategyRow, pnl: Money | null, trades: number = 1): void {
    this.#partOf(labels)?.strategies.add(strategy);
    this.#census.count(labels, strategy, pnl, trades);
  }

  /** Called after the last row: refuses a split by something that the file lacks, and returns remarks. */
  finish(): string[] {
    const { by } = this;
    if (!by) return this.#remarksOnUnused();
    // A known account may have a day of trades by hand.
    const isKnown = [...this.#sources.values()].some(({ saved }) => saved?.by === by);
    if (!isKnown && this.#values.size === 1 && this.#values.has(NO_VALUE))
      throw invalid(
        'splitBy',
        `no trade in this file has a value for ${SPLIT_WORDS[by][0]}, so it cannot be split by that.`,
      );
    if (this.recalled)
      return [`The file is split by ${SPLIT_WORDS[by][0]}, as you chose for an earlier one from this account.`];
    return this.#usedEarlier ? [`Known ${SPLIT_WORDS[by][1]} go where you sent them before. Check that they fit.`] : [];
  }

  report(): Pick<ImportReport, 'split' | 'splits'> {
    const { by } = this;
    const remembered = this.recalled !== undefined || this.#usedEarlier;
    return { splits: this.#census.offers(), split: by ? { by, remembered, values: this.#census.valuesOf(by) } : null };
  }

  /** What to remember. `idOf` gives the id under which a strategy was stored. */
  given(idOf: (id: number) => number): GivenSplit[] {
    const { by = this.options.splitBy } = this;
    if (!by) return [];
    const sources = [...this.#sources.values()].filter(({ saved }) => by !== 'none' || saved);
    return sources.slice(0, MAX_SPLIT_VALUES).map(({ key = this.#namelessKey, byLabel }) => ({
      source: key,
      by,
      strategy: this.#strategy,
      sent: [...new Set(byLabel.values())].map(({ value, strategies }) => [
        nameKey(value),
        [...strategies].map(({ id }) => idOf(id)),
      ]),
    }));
  }

  /** With no account to go by, only the strategy that the user names shows that two files belong together. */
  get #namelessKey(): string {
    return `strategy ${nameKey(this.#strategy ?? nameAfterFile(this.options.fileName))}`;
  }

  #remarksOnUnused(): string[] {
    const isSetAside = !this.options.splitBy && [...this.#sources.values()].some(({ key }) => this.#splitOf(key));
    return isSetAside
      ? ['You split an earlier file from this account. This one is whole, since you named a strategy.']
      : [];
  }

  #splitOf(key: string | undefined): SplitRecalled['saved'] | undefined {
    const saved = key === undefined ? undefined : this.saved.get(key);
    return saved && saved.by !== 'none' ? { ...saved, by: saved.by } : undefined;
  }

  /** Naming another strategy than last time is a new instruction. */
  #stillApplies(saved: SavedSplit): boolean {
    const { strategy } = this.options;
    return strategy === undefined || nameKey(strategy) === nameKey(saved.strategy ?? '');
  }

  #sourceOf(account: SplitLabels['account']): Source {
    const known = this.#sources.get(account);
    if (known) return known;
    const key = sourceKeyOf(account);
    const earlier = this.options.splitBy ? undefined : this.#splitOf(key);
    if (earlier && earlier.by !== this.by && this.#stillApplies(earlier))
      throw this.by ? rivalSplits([this.by, earlier.by]) : new SplitRecalled(earlier);
    const source = { key, saved: this.saved.get(key ?? this.#namelessKey), byLabel: new Map() };
    this.#sources.set(account, source);
    return source;
  }

  #partOf(labels: SplitLabels): Part | undefined {
    const { by } = this;
    const { saved, byLabel } = this.#sourceOf(labels.account);
    if (!by) return undefined;
    const known = byLabel.get(labels[by]);
    if (known) return known;
    const value = splitValue(by, labels[by]);
    if (this.#values.add(nameKey(value)).size > MAX_SPLIT_VALUES)
      throw invalid(
        'splitBy',
        `the file has more than ${MAX_SPLIT_VALUES} ${SPLIT_WORDS[by][1]}. Split it by something else, or by none.`,
      );
    const part = [...byLabel.values()].find((other) => nameKey(other.value) === nameKey(value)) ?? {
      value,
      name: splitName(by, value, this.#strategy, nameAfterFile(this.options.fileName)),
      earlier: (saved && this.#stillApplies(saved) && saved.sent.get(sentKey(by, nameKey(value)))) || [],
      strategies: new Set<StrategyRow>(),
    };
    byLabel.set(labels[by], part);
    return part;
  }
}
