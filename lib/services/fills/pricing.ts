import type { ImportOptions } from '../../contracts/imports';
import type { Queries } from '../../db/database';
import { ANY, lookUpIn, type LookUp } from '../../domain/fills/by-name';
import { exactToDecimal, ONE, parseExact, type Contract, type Exact, type Fill } from '../../domain/fills/fill';
import type { KeptFill } from '../../domain/fills/kept-fill';
import { absolute, divideHalfEven, WHOLE } from '../../domain/money/money';
import type { Actor } from '../../domain/permissions';
import { answersOf, saveAnswers } from '../import/saved-mappings';

const SIGNATURE = 'point values';

/** With the built-in value, so that an answer about CL the share never prices CL the future. */
function memoryKeyOf({ root, pointValue }: Contract): string {
  return `${root} ${pointValue ?? ''}`;
}

/** Whether a kept fill has another point value than this, and not from its own file. */
export function isMispriced({ multiplier, hasOwnMultiplier }: KeptFill, pointValue: Exact | undefined): boolean {
  return pointValue !== undefined && multiplier !== undefined && !hasOwnMultiplier && multiplier !== pointValue;
}

/** The point value of a file's fills in one book, once they are complete. */
export function pointValueIn(fills: readonly Fill[]): Exact | undefined {
  return fills.find(({ multiplier }) => multiplier !== undefined)?.multiplier;
}

/** Gives one file's fills the point values and fees that it lacks. */
export class Pricing {
  /** What to remember. */
  readonly given: Record<string, string> = {};
  /** By root, the point values taken from earlier answers. */
  readonly recalled = new Map<string, string>();
  /** The roots that were given another point value than before. */
  readonly revised = new Set<string>();
  readonly unknown = new Map<string, Contract>();
  /** By root, for fills that have no fee: whether a rate was charged. */
  readonly feeless = new Map<string, boolean>();
  readonly #pointValue: LookUp;
  readonly #feeRate: LookUp;

  private constructor(
    options: ImportOptions,
    private readonly remembered: ReadonlyMap<string, string>,
  ) {
    this.#pointValue = lookUpIn(options.pointValue);
    this.#feeRate = lookUpIn(options.feeRate);
  }

  static async of(db: Queries, actor: Actor, options: ImportOptions): Promise<Pricing> {
    const saved = await answersOf<Record<string, string>>(db, actor, { startsWith: SIGNATURE });
    return new Pricing(options, new Map(saved.flatMap(([, values]) => Object.entries(values))));
  }

  get isCharged(): boolean {
    return [...this.feeless.values()].includes(true);
  }

  /** False if they need a point value that nobody has given. `kept` are the book's fills on record. */
  complete(contract: Contract, fills: readonly Fill[], kept: readonly KeptFill[]): boolean {
    // An option may yet be settled at a price, which no cash amount covers.
    const unpriced = fills.filter(
      ({ multiplier, cash }) => multiplier === undefined && (cash === undefined || contract.expiry !== undefined),
    );
    if (unpriced.length === 0) return true;
    const pointValue = this.#pointValueOf(contract, kept);
    if (pointValue === undefined) this.unknown.set(contract.root, contract);
    for (const fill of unpriced) fill.multiplier = pointValue;
    return pointValue !== undefined;
  }

  async remember(db: Queries, actor: Actor, importId: number): Promise<void> {
    if (Object.keys(this.given).length > 0)
      await saveAnswers(db, { actor, importId, signature: SIGNATURE }, this.given);
  }

  #pointValueOf(contract: Contract, kept: readonly KeptFill[]): Exact | undefined {
    // What an earlier file stated comes before any answer, or one round trip could have two point values.
    const stated = kept.findLast(({ hasOwnMultiplier }) => hasOwnMultiplier)?.multiplier;
    const recalled = stated ?? pointValueIn(kept) ?? parseExact(this.remembered.get(memoryKeyOf(contract)) ?? '');
    const given = this.#pointValue(contract.symbol, contract.root);
    if (given !== undefined && (stated === undefined || stated === parseExact(given))) {
      if (recalled !== undefined && recalled !== parseExact(given)) this.revised.add(contract.root);
      return parseExact((this.given[memoryKeyOf(contract)] = given));
    }
    if (recalled !== undefined && (recalled !== contract.pointValue || given !== undefined))
      this.recalled.set(contract.root, exactToDecimal(recalled));
    return recalled ?? contract.pointValue;
  }

  /** Only where none of the fills has a fee. */
  charge({ symbol, root }: Contract, fills: readonly Fill[]): void {
    if (fills.length === 0 || fills.some(({ fee }) => fee !== undefined)) return;
    const rate = parseExact(this.#feeRate(symbol, root, ANY) ?? '');
    this.feeless.set(root, rate !== undefined);
    if (rate !== undefined)
      for (const fill of fills) fill.fee = divideHalfEven(rate * absolute(fill.quantity) * WHOLE, ONE * ONE);
  }
}
