import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import type { Comovement } from '@/lib/contracts/series';
import { BayesRule } from './bayes-rule';
import { describeAnswer, describeDays, describeLink, describeSide, NOTATION } from './comovement-wording';
import { BranchTable, DayTable } from './count-tables';
import { ProbabilityTree } from './probability-tree';
import { ShareBars } from './share-bars';

const HEADLINES = ['aUpGivenBUp', 'aUp', 'aUpGivenBDown'] as const;

export function ComovementCards({ comovement }: { comovement: Comovement }): ReactElement {
  const { a, b, lag, shares } = comovement;
  return (
    <>
      <Card>
        <div className="grid grid-cols-1 gap-x-12 gap-y-4 lg:grid-cols-2">
          <div className="flex flex-col gap-2 wrap-anywhere">
            <p className="text-base font-medium">{describeAnswer(comovement)}</p>
            <p>{describeLink(comovement)}</p>
            <p>{describeDays(comovement)}</p>
            <p className="text-muted">
              {lag
                ? 'B moves first here, so this could be a forecast. It counts directions, and says nothing of size or costs.'
                : 'Same-day co-movement is not a forecast: by the time B’s close is known, A has moved too. Choose “A on the next day” to test one.'}
            </p>
            <p className="mt-auto text-[13px] text-muted">
              A is {describeSide(a)}. B is {describeSide(b)}.
            </p>
          </div>
          <ShareBars rows={HEADLINES.map((relation) => [NOTATION[relation], shares[relation]])} />
        </div>
      </Card>
      <div className="grid grid-cols-1 gap-4 lg:grid-cols-2">
        <Card
          title="Probability tree"
          description="A conditional is a share of the days that reached its fork. A joint is a share of all days, so the four add up to 100%."
        >
          <ProbabilityTree {...comovement} />
        </Card>
        <Card flush title="How sure each branch is" description="Intervals start from a flat prior.">
          <BranchTable shares={shares} />
        </Card>
        <Card title="Bayes’ rule" description="The tree gives B from A. The rule reads it backwards.">
          <BayesRule {...comovement} />
        </Card>
        <Card flush title="The days, counted">
          <DayTable {...comovement} />
        </Card>
      </div>
    </>
  );
}
