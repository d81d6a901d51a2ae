import type { DeskRow } from '../../db/database';
import type { StrategyRow } from '../../db/desk/strategies';
import { DeskError, invalid } from '../../domain/errors';
import { MAX_NAME_LENGTH, nameKey } from '../../domain/ledger/strategy';
import { authoriseJoining, sharedKeyOf, leadOf } from '../../domain/ledger/namesakes';
import { refuseCurrencyName } from '../../domain/money/currency';
import { nameProblem } from '../../domain/names';
import { authorise, can, type Actor } from '../../domain/permissions';
import { formatCount } from '../../domain/wording/format';
import { quote } from '../../importers/problems';
import { nameTaken } from '../strategies/strategy-view';
import { inCurrency } from './redirect';

/** Far more than a desk runs, and what a wrongly mapped column quickly reaches. */
const MAX_NEW_STRATEGIES = 5000;

/** The strategies that one name in a file stands for: `NAME`, and `NAME (EUR)` and its like. */
interface Namesakes {
  name: string;
  plain: StrategyRow | undefined;
  byCurrency: StrategyRow[];
  /** The plain one was made for rows that named no currency, so the first row that names one decides. */
  currencyAssumed: boolean;
}

function askedFor(name: string, currencies: readonly string[] | undefined): string {
  return currencies ? `${name}\n${currencies.length} ${currencies[0]}` : name;
}

function noCurrency(name: string, line: number): DeskError {
  return invalid(
    'file',
    `line ${line} names no currency, and ${quote(name)} is kept in several. Add a currency to it.`,
  );
}

/** Whether `NAME (EUR)` is run by whoever runs the rest of its namesakes. A lone one could be anybody's. */
function belongsWith({ plain, byCurrency }: Namesakes, sibling: StrategyRow): boolean {
  const others = plain ? [plain] : byCurrency.filter((other) => other !== sibling);
  return sibling.ownerId === null || others.some(({ ownerId }) => ownerId === sibling.ownerId);
}

function strayRefusal(name: string, stray: StrategyRow): DeskError {
  const problem = `rows for ${quote(name)} would go to ${quote(stray.name)}, which ${stray.owner} owns`;
  const remedy = 'Import into it by its full name, or have a desk head change its name or owner.';
  return new DeskError('conflict', `strategy: ${problem}. ${remedy}`, { field: 'strategy' });
}

/** Finds the strategy for each row, or plans a new one, so that currencies never mix. It stores nothing. */
export class Destinations {
  /** They are numbered on from `lastStoredId` until they are stored. */
  readonly planned: StrategyRow[] = [];
  readonly lastStoredId: number;
  /** Names whose rows went to a strategy with a currency in its name. */
  readonly split = new Set<string>();
  /** Strategies that began this file under a bare name, by id, with that name. */
  readonly #renamed = new Map<number, string>();
  readonly #namesakes = new Map<string, Namesakes>();
  readonly #found = new Map<string, StrategyRow>();
  readonly #byName: Map<string, StrategyRow>;
  readonly #byId: Map<number, StrategyRow>;
  /** Stored strategies with a currency after their name, by the name before it. */
  readonly #siblings = new Map<string, StrategyRow[]>();

  constructor(
    private readonly desk: DeskRow,
    private readonly actor: Actor,
    readonly stored: readonly StrategyRow[],
  ) {
    this.lastStoredId = stored.reduce((last, { id }) => Math.max(last, id), 0);
    this.#byName = new Map(stored.map((strategy) => [strategy.nameKey, strategy]));
    this.#byId = new Map(stored.map((strategy) => [strategy.id, strategy]));
    for (const strategy of stored) {
      const key = sharedKeyOf(strategy);
      if (key !== strategy.nameKey) this.#siblings.set(key, [...(this.#siblings.get(key) ?? []), strategy]);
    }
  }

  isPlanned({ id }: StrategyRow): boolean {
    return id > this.lastStoredId;
  }

  find(name: string, currencies: readonly string[] | undefined, line: number): StrategyRow {
    const known = this.#found.get(askedFor(name, currencies));
    if (known) return known;
    const namesakes = this.#namesakesOf(name);
    const strategy = currencies ? this.#inCurrency(namesakes, currencies) : this.#inNoCurrency(namesakes, line);
    if (this.isPlanned(strategy)) this.#checkNew(strategy);
    else if (strategy !== namesakes.plain && strategy.ownerId !== this.actor.id && !belongsWith(namesakes, strategy))
      throw strayRefusal(name, strategy);
    if (!can(this.actor, 'writeTrades', strategy)) {
      throw new DeskError(
        'forbidden',
        `strategy: ${quote(strategy.name)} is not yours to write to. Import into another, or ask a desk head.`,
        { field: 'strategy' },
      );
    }
    if (strategy !== namesakes.plain) this.split.add(namesakes.name);
    this.#found.set(askedFor(name, currencies), strategy);
    return strategy;
  }

  /** Whether a strategy that has since been created, edited or removed could send a row elsewhere, or forbid it. */
  isUpsetBy(changed: StrategyRow): boolean {
    const was = this.#byId.get(changed.id);
    if (
      was?.nameKey === changed.nameKey &&
      was.name === changed.name &&
      was.currency === changed.currency &&
      was.ownerId === changed.ownerId
    )
      return false;
    const keys = [changed, was ?? changed].flatMap((strategy) => [strategy.nameKey, sharedKeyOf(strategy)]);
    return (
      keys.some((key) => this.#namesakes.has(key)) || this.planned.some(({ nameKey }) => nameKey === changed.nameKey)
    );
  }

  /** Given, by strategy, a line whose amount named no currency. Only the whole file shows that it has several. */
  checkUnnamed(lines: ReadonlyMap<number, number>): void {
    for (const [id, name] of this.#renamed) {
      const line = lines.get(id);
      if (line !== undefined) throw noCurrency(name, line);
    }
  }

  #checkNew(strategy: StrategyRow): void {
    const problem = nameProblem(strategy.name);
    if (problem) throw invalid('strategy', `${quote(strategy.name)} ${problem}.`);
    if (strategy.currency !== this.desk.currency) refuseCurrencyName(strategy.currency);
    authoriseJoining(this.actor, this.#storedNamesakes(sharedKeyOf(strategy)), 'strategy');
  }

  #storedNamesakes(key: string): StrategyRow[] {
    const plain = this.#byName.get(key);
    return [...(plain && !this.isPlanned(plain) ? [plain] : []), ...(this.#siblings.get(key) ?? [])];
  }

  #namesakesOf(name: string): Namesakes {
    const key = nameKey(name);
    let namesakes = this.#namesakes.get(key);
    if (!namesakes) {
      const byCurrency = [...(this.#siblings.get(key) ?? [])];
      namesakes = { name, plain: this.#byName.get(key), byCurrency, currencyAssumed: false };
      this.#namesakes.set(key, namesakes);
    }
    return namesakes;
  }

  #inNoCurrency(namesakes: Namesakes, line: number): StrategyRow {
    const [only, another] = namesakes.byCurrency;
    if (!namesakes.plain && another) throw noCurrency(namesakes.name, line);
    namesakes.currencyAssumed ||= !namesakes.plain && !only;
    return namesakes.plain ?? only ?? (namesakes.plain = this.#plan(namesakes.name, this.desk.currency));
  }

  #inCurrency(namesakes: Namesakes, currencies: readonly string[]): StrategyRow {
    const { plain, byCurrency } = namesakes;
    const currency = currencies.find((code) => code === this.desk.currency) ?? (currencies[0] as string);
    if (plain && namesakes.currencyAssumed) plain.currency = currency;
    namesakes.currencyAssumed = false;
    const fitting = [plain, ...byCurrency].find((strategy) => strategy && currencies.includes(strategy.currency));
    if (fitting) return fitting;
    if (!plain && byCurrency.length === 0) return (namesakes.plain = this.#plan(namesakes.name, currency));

    // A name that this very file introduced has turned out to have several currencies, so none keeps the bare name.
    if (plain && this.isPlanned(plain)) {
      const name = this.#nameIn(namesakes, plain.currency);
      this.#byName.delete(plain.nameKey);
      this.#register(Object.assign(plain, { name, nameKey: nameKey(name) }));
      this.#renamed.set(plain.id, namesakes.name);
      byCurrency.push(plain);
      namesakes.plain = undefined;
    }
    const strategy = this.#plan(this.#nameIn(namesakes, currency), currency);
    // Whoever imports it, a new currency of someone's strategy is theirs.
    const lead = leadOf(this.#storedNamesakes(nameKey(namesakes.name)));
    if (lead) Object.assign(strategy, { ownerId: lead.ownerId, owner: lead.owner });
    byCurrency.push(strategy);
    return strategy;
  }

  #nameIn({ name }: Namesakes, currency: string): string {
    const full = inCurrency(name, currency);
    if (full.length > MAX_NAME_LENGTH)
      throw invalid('strategy', `${quote(name)} is too long to take "(${currency})" after it. Choose a shorter name.`);
    return full;
  }

  #plan(name: string, currency: string): StrategyRow {
    authorise(this.actor, 'createStrategy');
    if (this.planned.length >= MAX_NEW_STRATEGIES) {
      throw invalid(
        'file',
        `names more than ${formatCount(MAX_NEW_STRATEGIES)} new strategies. Check its strategy column.`,
      );
    }
    const strategy: StrategyRow = {
      id: this.lastStoredId + this.planned.length + 1,
      name,
      nameKey: nameKey(name),
      ownerId: this.actor.id,
      owner: null,
      currency,
      pinnedBreakEven: null,
      scratchBand: 0n,
      worstDay: null,
      drawdownLimit: null,
      archived: false,
      pastOwners: null,
      stoppedAt: null,
      status: 'active',
      version: this.desk.version,
      removed: false,
    };
    this.#register(strategy);
    this.planned.push(strategy);
    return strategy;
  }

  #register(strategy: StrategyRow): void {
    const namesake = this.#byName.get(strategy.nameKey);
    if (namesake) throw nameTaken(namesake.name);
    this.#byName.set(strategy.nameKey, strategy);
  }
}
