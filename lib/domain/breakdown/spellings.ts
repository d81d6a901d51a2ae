/** Symbols that differ only in letter case are one symbol, as they are in a search. */
export function symbolKey(symbol: string): string {
  return symbol.toLowerCase();
}

/** Counts the ways in which a record's trades spell each symbol. */
export class Spellings {
  readonly #uses = new Map<string, number>();

  count(symbol: string | null, sign: 1 | -1): void {
    if (symbol === null) return;
    const uses = (this.#uses.get(symbol) ?? 0) + sign;
    if (uses > 0) this.#uses.set(symbol, uses);
    else this.#uses.delete(symbol);
  }

  /** The commonest spelling, by `symbolKey`. Capitals win a tie. */
  usual(): Map<string, string> {
    const rarestFirst = [...this.#uses].sort(([x, xUses], [y, yUses]) => xUses - yUses || (x < y ? 1 : -1));
    return new Map(rarestFirst.map(([symbol]) => [symbolKey(symbol), symbol]));
  }
}
