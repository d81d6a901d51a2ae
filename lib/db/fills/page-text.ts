import { exactToDecimal, parseExact } from '../../domain/fills/fill';
import { keptFill, type KeptFill } from '../../domain/fills/kept-fill';
import type { MatchedFill, Trip } from '../../domain/fills/matcher';
import { parseDecimal, toDecimal } from '../../domain/money/money';

type Cell = string | number | boolean | null;

interface Coding {
  write(value: never): Cell;
  read(cell: never): unknown;
}

const PLAIN: Coding = { write: (value) => value, read: (cell) => cell };
const EXACT: Coding = { write: exactToDecimal, read: parseExact };
const MONEY: Coding = { write: toDecimal, read: parseDecimal };

/** These names are stored, so renaming one needs a migration. */
const CODINGS: Record<keyof MatchedFill, Coding> = {
  at: PLAIN,
  quantity: EXACT,
  price: EXACT,
  fee: MONEY,
  executionId: PLAIN,
  multiplier: EXACT,
  assumedOffset: PLAIN,
  withoutSeconds: PLAIN,
  cash: MONEY,
  mark: PLAIN,
  positionAfter: EXACT,
  realised: MONEY,
  isRealisedNet: PLAIN,
  heldBefore: EXACT,
  heldInPlaceOf: EXACT,
  hasOwnMultiplier: PLAIN,
  expiry: PLAIN,
};
const FIELDS = Object.entries(CODINGS) as [keyof MatchedFill, Coding][];

/** A column for each field: a cell for each fill, one cell if all are alike, or nothing if none has it. */
type Columns = Partial<Record<keyof MatchedFill, Cell[]>> & { holders: number[] };

export interface PageText {
  holders: (readonly number[])[];
  fills: string;
}

export function encodePage(fills: readonly KeptFill[]): PageText {
  const sets = new Map<readonly number[], number>();
  for (const { holders } of fills) if (!sets.has(holders)) sets.set(holders, sets.size);
  const columns: Columns = { holders: fills.map(({ holders }) => sets.get(holders) as number) };
  for (const [name, { write }] of FIELDS) {
    const values = fills.map((fill) => fill[name]);
    const areAlike = values.every((value) => value === values[0]);
    if (areAlike && values[0] === undefined) continue;
    columns[name] = (areAlike ? [values[0]] : values).map((value) =>
      value === undefined ? null : write(value as never),
    );
  }
  return { holders: [...sets.keys()], fills: JSON.stringify(columns) };
}

export function decodePage({ holders, fills }: PageText): KeptFill[] {
  const columns = JSON.parse(fills) as Columns;
  const decoded = columns.holders.map((set) => keptFill({ at: 0, quantity: 0n, price: 0n }, holders[set] ?? []));
  for (const [name, { read }] of FIELDS) {
    const values = columns[name]?.map((cell) => (cell === null ? undefined : read(cell as never)));
    if (values) decoded.forEach((fill, at) => (fill[name] = values[values.length > 1 ? at : 0] as never));
  }
  return decoded;
}

/** A trip has no text of its own, so every string in its JSON is a big integer. */
export function encodeTrip(trip: Trip | null): string | null {
  return trip && JSON.stringify(trip, (_, value: unknown) => (typeof value === 'bigint' ? String(value) : value));
}

export function decodeTrip(text: string | null): Trip | null {
  return JSON.parse(text ?? 'null', (_, value: unknown) =>
    typeof value === 'string' ? BigInt(value) : value,
  ) as Trip | null;
}
