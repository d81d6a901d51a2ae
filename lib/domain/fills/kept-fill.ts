import type { MatchedFill } from './matcher';

/** Stands for the import that is being planned, which has no id yet. */
export const THIS_IMPORT = 0;

/** A fill on record. It is kept once, however many files have it, and stays until all of their imports are undone. */
export interface KeptFill extends MatchedFill {
  /** Import ids. Fills that have the same ones share one array. */
  holders: readonly number[];
  /** In the file that is being imported, or 0. It is not stored. */
  line: number;
}

/** Spelt out, so that a million of them have one shape and nothing else of their rows. */
export function keptFill(fill: MatchedFill, holders: readonly number[], line: number = 0): KeptFill {
  return {
    at: fill.at,
    quantity: fill.quantity,
    price: fill.price,
    fee: fill.fee,
    executionId: fill.executionId,
    multiplier: fill.multiplier,
    assumedOffset: fill.assumedOffset,
    withoutSeconds: fill.withoutSeconds,
    cash: fill.cash,
    mark: fill.mark,
    positionAfter: fill.positionAfter,
    realised: fill.realised,
    isRealisedNet: fill.isRealisedNet,
    heldBefore: fill.heldBefore,
    heldInPlaceOf: fill.heldInPlaceOf,
    hasOwnMultiplier: fill.hasOwnMultiplier,
    expiry: fill.expiry,
    holders,
    line,
  };
}

export function isInThisImport({ holders }: KeptFill): boolean {
  return holders.at(-1) === THIS_IMPORT;
}

/** Changes fills' holders, working each distinct set out once so that it stays shared. */
export function reholding(change: (holders: readonly number[]) => number[]): (fill: KeptFill) => KeptFill {
  const known = new Map<readonly number[], number[]>();
  return (fill) => {
    if (!known.has(fill.holders)) known.set(fill.holders, change(fill.holders));
    fill.holders = known.get(fill.holders) as number[];
    return fill;
  };
}
