import { parse } from 'node:path';
import { MAX_NAME_LENGTH, nameKey } from '../../domain/ledger/strategy';

export function inCurrency(name: string, currency: string): string {
  return `${name} (${currency})`;
}

/** Leaves room for a currency after it. */
export function nameAfterFile(fileName: string): string {
  return (
    parse(fileName)
      .name.slice(0, MAX_NAME_LENGTH - 12)
      .trim() || 'Imported'
  );
}

export type Redirect = (name: string, currencies: readonly string[] | undefined) => string | undefined;

/** Finds the strategy that the user has chosen in place of a name in the file, or of that name in one currency. */
export function redirectOf(given: Record<string, string> | undefined): Redirect {
  if (!given) return () => undefined;
  const byKey = new Map(Object.entries(given).map(([name, strategy]) => [nameKey(name), strategy]));
  const known = new Map<string, string | undefined>();
  return (name, currencies = []) => {
    const asked = `${name}\n${currencies[0]}`;
    if (!known.has(asked)) {
      const names = [...currencies.map((currency) => inCurrency(name, currency)), name];
      known.set(asked, names.map((each) => byKey.get(nameKey(each))).find(Boolean));
    }
    return known.get(asked);
  };
}
