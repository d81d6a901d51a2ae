import type { ReactElement } from 'react';
import type { Comovement } from '@/lib/contracts/series';
import { formatRate } from '@/lib/domain/wording/format';
import { countOf, NOTATION, rateOf } from './comovement-wording';

function Fraction({ over, under }: { over: string; under: string }): ReactElement {
  return (
    <span className="inline-flex items-center gap-2">
      =
      <span className="inline-flex flex-col text-center">
        <span className="border-b border-edge px-1 pb-0.5">{over}</span>
        <span className="sr-only"> divided by </span>
        <span className="px-1 pt-0.5">{under}</span>
      </span>
    </span>
  );
}

export function BayesRule({
  shares,
  joints,
  byBayes,
}: Pick<Comovement, 'shares' | 'joints' | 'byBayes'>): ReactElement {
  if (byBayes === null) return <p className="text-muted">No data: B was never up, so there is nothing to divide by.</p>;
  const { aUp, bUp, bUpGivenAUp, aUpGivenBUp } = shares;
  return (
    <div className="flex flex-col gap-3 tabular-nums">
      <p className="flex flex-wrap items-center gap-x-2 gap-y-3">
        <span className="font-medium">{NOTATION.aUpGivenBUp}</span>
        <Fraction over={`${NOTATION.bUpGivenAUp} × ${NOTATION.aUp}`} under={NOTATION.bUp} />
        <Fraction over={bUpGivenAUp ? `${rateOf(bUpGivenAUp)} × ${rateOf(aUp)}` : rateOf(aUp)} under={rateOf(bUp)} />
        <span className="font-semibold">= {formatRate(byBayes)}</span>
      </p>
      <p className="text-muted">
        P(B up) is the sum of the tree’s two outlined leaves, {formatRate(joints.upUp)} + {formatRate(joints.downUp)}.
        Counting directly gives the same: A was up on {countOf(aUpGivenBUp)} days with B up, or {rateOf(aUpGivenBUp)}.
      </p>
    </div>
  );
}
