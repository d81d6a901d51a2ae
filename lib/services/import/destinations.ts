import type { Write } from '../../db/database';
import { allStrategies, type StrategyRow } from '../../db/desk/strategies';
import { DeskError, invalid } from '../../domain/errors';
import { formatCount } from '../../domain/wording/format';
import { can, type Actor } from '../../domain/permissions';
import { MAX_NAME_LENGTH, nameKey } from '../../domain/ledger/strategy';
import { quote } from '../../importers/problems';
import type { Ledger } from '../ledger/ledger';
import { addStrategy } from '../strategies/strategies';

/** Far more than a desk runs, and what a wrongly mapped column quickly reaches. */
const MAX_NEW_STRATEGIES = 5000;

/** The strategies that one name in a file stands for: `NAME`, and `NAME (EUR)` and its like. */
interface Family {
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

/** Finds or creates the strategy for each row, so that currencies never mix. */
export class Destinations {
  readonly created = new Set<number>();
  /** Names whose rows went to a strategy with a currency in its name. */
  readonly split = new Set<string>();
  /** Strategies that began this file under a bare name, by id, with that name. */
  readonly #renamed = new Map<number, string>();
  readonly #families = new Map<string, Family>();
  readonly #found = new Map<string, StrategyRow>();

  private constructor(
    private readonly write: Write,
    private readonly ledger: Ledger,
    private readonly actor: Actor,
    private readonly strategies: Map<string, StrategyRow>,
  ) {}

  static async load(write: Write, ledger: Ledger, actor: Actor): Promise<Destinations> {
    return new Destinations(
      write,
      ledger,
      actor,
      new Map((await allStrategies(write.db)).map((strategy) => [strategy.nameKey, strategy])),
    );
  }

  /** The answer that `find` has already given, which saves an await for all but the first rows. */
  known(name: string, currencies: readonly string[] | undefined): StrategyRow | undefined {
    return this.#found.get(askedFor(name, currencies));
  }

  async find(name: string, currencies: readonly string[] | undefined, line: number): Promise<StrategyRow> {
    const family = this.#familyOf(name);
    const strategy = currencies ? await this.#inCurrency(family, currencies) : await this.#inNoCurrency(family, line);
    if (!can(this.actor, 'writeTrades', strategy)) {
      throw new DeskError(
        'forbidden',
        `strategy: ${quote(strategy.name)} is not yours to write to. Import into another, or ask a desk head.`,
        { field: 'strategy' },
      );
    }
    if (strategy !== family.plain) this.split.add(family.name);
    await this.ledger.include([strategy]);
    this.#found.set(askedFor(name, currencies), strategy);
    return strategy;
  }

  /** Given, by strategy, a line whose amount named no currency. Only the whole file shows that it has several. */
  checkUnnamed(lines: ReadonlyMap<number, number>): void {
    for (const [id, name] of this.#renamed) {
      const line = lines.get(id);
      if (line !== undefined) throw noCurrency(name, line);
    }
  }

  #familyOf(name: string): Family {
    const key = nameKey(name);
    let family = this.#families.get(key);
    if (!family) {
      const isSibling = ({ id, nameKey: own, currency }: StrategyRow): boolean =>
        own.startsWith(key) && own === `${key} (${currency.toLowerCase()})` && !this.created.has(id);
      family = {
        name,
        plain: this.strategies.get(key),
        byCurrency: [...this.strategies.values()].filter(isSibling),
        currencyAssumed: false,
      };
      this.#families.set(key, family);
    }
    return family;
  }

  async #inNoCurrency(family: Family, line: number): Promise<StrategyRow> {
    const [only, another] = family.byCurrency;
    if (!family.plain && another) throw noCurrency(family.name, line);
    family.currencyAssumed ||= !family.plain && !only;
    return family.plain ?? only ?? (family.plain = await this.#create(family.name, this.write.desk.currency));
  }

  async #inCurrency(family: Family, currencies: readonly string[]): Promise<StrategyRow> {
    const { plain, byCurrency } = family;
    const currency = currencies.find((code) => code === this.write.desk.currency) ?? (currencies[0] as string);
    if (plain && family.currencyAssumed) await this.#amend(plain, { currency });
    family.currencyAssumed = false;
    const fitting = [plain, ...byCurrency].find((strategy) => strategy && currencies.includes(strategy.currency));
    if (fitting) return fitting;
    if (!plain && byCurrency.length === 0) return (family.plain = await this.#create(family.name, currency));

    // A name that this very file introduced has turned out to have several currencies, so none keeps the bare name.
    if (plain && this.created.has(plain.id)) {
      const name = this.#nameIn(family, plain.currency);
      this.strategies.delete(plain.nameKey);
      await this.#amend(plain, { name, nameKey: nameKey(name) });
      this.strategies.set(plain.nameKey, plain);
      this.#renamed.set(plain.id, family.name);
      byCurrency.push(plain);
      family.plain = undefined;
    }
    const strategy = await this.#create(this.#nameIn(family, currency), currency);
    byCurrency.push(strategy);
    return strategy;
  }

  #nameIn({ name }: Family, currency: string): string {
    const full = `${name} (${currency})`;
    if (full.length > MAX_NAME_LENGTH)
      throw invalid('strategy', `${quote(name)} is too long to take "(${currency})" after it. Choose a shorter name.`);
    return full;
  }

  async #create(name: string, currency: string): Promise<StrategyRow> {
    if (this.created.size >= MAX_NEW_STRATEGIES) {
      throw invalid(
        'file',
        `names more than ${formatCount(MAX_NEW_STRATEGIES)} new strategies. Check its strategy column.`,
      );
    }
    const strategy = await addStrategy(this.write, this.actor, { name, currency });
    this.created.add(strategy.id);
    this.strategies.set(strategy.nameKey, strategy);
    return strategy;
  }

  async #amend(
    strategy: StrategyRow,
    data: Partial<Pick<StrategyRow, 'name' | 'nameKey' | 'currency'>>,
  ): Promise<void> {
    await this.write.db.strategy.update({ where: { id: strategy.id }, data });
    Object.assign(strategy, data);
  }
}
