import type { ReactElement, ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { Pnl } from '@/components/ui/pnl';
import { Time } from '@/components/ui/time';
import type { Standing } from '@/lib/contracts/standings';
import { formatCount, formatRate } from '@/lib/domain/format';
import { answerSentence, countingNotes } from './answer-wording';

export function AnswerCard({ standing }: { standing: Standing }): ReactElement {
  const { wins, losses, scratches, rawHitRate, lastTradeAt } = standing;
  const notes = countingNotes(standing);
  return (
    <Card>
      <p aria-live="polite" className="text-lg leading-snug font-medium text-pretty">
        {answerSentence(standing)}
      </p>
      {notes.length > 0 && <p className="mt-1 text-muted">{notes.join(' ')}</p>}
      {lastTradeAt && (
        <dl className="mt-4 grid grid-cols-2 gap-x-4 gap-y-3 sm:flex sm:flex-wrap sm:gap-x-12">
          <Figure label="Wins-losses-scratches">{[wins, losses, scratches].map(formatCount).join('-')}</Figure>
          <Figure label="Raw hit rate">{rawHitRate === null ? 'None yet' : formatRate(rawHitRate)}</Figure>
          <Figure label="Net P&L">
            {standing.unpriced === standing.trades ? (
              'No amounts'
            ) : (
              <Pnl amount={standing.netPnl} currency={standing.currency} />
            )}
          </Figure>
          <Figure label="Last trade">
            <Time at={lastTradeAt} dateOnly />
          </Figure>
        </dl>
      )}
    </Card>
  );
}

function Figure({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <dt className="text-xs text-muted">{label}</dt>
      <dd className="text-base font-semibold tabular-nums">{children}</dd>
    </div>
  );
}
