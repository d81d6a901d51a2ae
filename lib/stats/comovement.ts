import { credibleInterval, update, type Interval } from './beta';
import { FLAT_PRIOR } from './priors';

/** Days by A's direction, then B's. */
export interface DirectionTable {
  upUp: number;
  upDown: number;
  downUp: number;
  downDown: number;
}

/** `count` days out of `of`, with a 95% interval under a flat prior. */
interface Share extends Interval {
  count: number;
  of: number;
  p: number;
}

type Relation =
  | 'aUp'
  | 'aDown'
  | 'bUp'
  | 'bUpGivenAUp'
  | 'bDownGivenAUp'
  | 'bUpGivenADown'
  | 'bDownGivenADown'
  | 'aUpGivenBUp'
  | 'aUpGivenBDown';

function share(count: number, others: number): Share | null {
  const of = count + others;
  if (of === 0) return null;
  const { low, high } = credibleInterval(update(FLAT_PRIOR, { wins: count, losses: others }));
  // A central interval stops short of 0 and 1, and would leave out a rate of none or all.
  return { count, of, p: count / of, low: count === 0 ? 0 : low, high: others === 0 ? 1 : high };
}

/** Each is null where there are no days to condition on. */
export function sharesOf({ upUp, upDown, downUp, downDown }: DirectionTable): Record<Relation, Share | null> {
  return {
    aUp: share(upUp + upDown, downUp + downDown),
    aDown: share(downUp + downDown, upUp + upDown),
    bUp: share(upUp + downUp, upDown + downDown),
    bUpGivenAUp: share(upUp, upDown),
    bDownGivenAUp: share(upDown, upUp),
    bUpGivenADown: share(downUp, downDown),
    bDownGivenADown: share(downDown, downUp),
    aUpGivenBUp: share(upUp, downUp),
    aUpGivenBDown: share(upDown, downDown),
  };
}

/** The tree's four leaves, each the product of the branches on the way to it. */
export function jointsOf(shares: Record<Relation, Share | null>): DirectionTable {
  const along = (first: Relation, second: Relation): number => (shares[first]?.p ?? 0) * (shares[second]?.p ?? 0);
  return {
    upUp: along('aUp', 'bUpGivenAUp'),
    upDown: along('aUp', 'bDownGivenAUp'),
    downUp: along('aDown', 'bUpGivenADown'),
    downDown: along('aDown', 'bDownGivenADown'),
  };
}

/** P(A up | B up) by Bayes' rule: the tree read backwards. */
export function reverseByBayes({ upUp, downUp }: DirectionTable): number | null {
  return upUp + downUp > 0 ? upUp / (upUp + downUp) : null;
}
