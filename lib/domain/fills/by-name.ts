/** In an option that is given by root, symbol or account: whatever it does not name. */
export const ANY = '*';

/** Finds the first of some names that an option has, whatever its case. */
export type LookUp = (...names: string[]) => string | undefined;

export function lookUpIn(given: Record<string, string> = {}): LookUp {
  const byName = new Map(Object.entries(given).map(([name, value]) => [name.trim().toUpperCase(), value]));
  return (...names) => names.map((name) => byName.get(name.toUpperCase())).find((value) => value !== undefined);
}
