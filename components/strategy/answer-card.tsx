import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { Figure } from '@/components/ui/figure';
import { FlagList } from '@/components/verdict/flag-list';
import { formatBreakEven, SOURCE_NOTES, sourceOf } from '@/components/verdict/hurdle-wording';
import { Reasons } from '@/components/verdict/reasons';
import { VerdictBadge } from '@/components/verdict/verdict-badge';
import type { Standing } from '@/lib/contracts/standings';
import { formatProbability, formatRate, formatRecord } from '@/lib/domain/wording/format';
import { answerSentence, pEdgeNote } from './answer-wording';
import { HeadActions } from './head-actions';

export function AnswerCard({ standing }: { standing: Standing }): ReactElement {
  const { verdict, basis, trades, rawHitRate, sceptical } = standing;
  return (
    <Card>
      <div className="flex flex-col gap-x-8 gap-y-4 lg:flex-row">
        <div className="flex min-w-0 flex-1 flex-col gap-2">
          <h2 aria-live="polite" className="text-base font-medium text-pretty *:mr-1 *:text-sm">
            <VerdictBadge verdict={verdict} basis={basis} /> {answerSentence(standing)}
          </h2>
          {trades > 0 && <Reasons standing={standing} className="text-pretty text-muted" />}
          <FlagList flags={standing.flags} />
          <HeadActions standing={standing} />
        </div>
        {rawHitRate !== null && (
          <dl className="grid grid-cols-2 content-start gap-x-4 gap-y-2 border-line max-lg:border-t max-lg:pt-4 lg:w-88 lg:border-l lg:pl-6">
            <Figure label="Shrunk hit rate" note={`${formatRate(rawHitRate)} raw`}>
              {formatRate(sceptical.mean)}
            </Figure>
            <Figure label="Break-even" note={SOURCE_NOTES[sourceOf(standing)]}>
              {formatBreakEven(standing)}
            </Figure>
            <Figure label="P(edge)" note={pEdgeNote(standing)}>
              {formatProbability(sceptical.pEdge)}
            </Figure>
            <Figure label="Wins-losses-scratches">{formatRecord(standing)}</Figure>
          </dl>
        )}
      </div>
    </Card>
  );
}
