import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { Figure } from '@/components/ui/figure';
import { Pnl } from '@/components/ui/pnl';
import { Time } from '@/components/ui/time';
import type { Standing } from '@/lib/contracts/standings';
import { formatRate, formatRecord } from '@/lib/domain/format';
import { hasAmounts } from '@/lib/domain/payoffs';
import { answerSentence, countingNotes } from './answer-wording';

export function AnswerCard({ standing }: { standing: Standing }): ReactElement {
  const { rawHitRate, lastTradeAt } = standing;
  const notes = countingNotes(standing);
  return (
    <Card title="Hit rate">
      <p aria-live="polite" className="text-base font-medium text-pretty">
        {answerSentence(standing)}
      </p>
      {notes.length > 0 && <p className="mt-1 text-muted">{notes.join(' ')}</p>}
      {lastTradeAt && (
        <dl className="mt-4 grid grid-cols-2 gap-x-4 gap-y-3">
          <Figure label="Wins-losses-scratches">{formatRecord(standing)}</Figure>
          <Figure label="Raw hit rate">{rawHitRate === null ? 'None yet' : formatRate(rawHitRate)}</Figure>
          <Figure label="Net P&L">
            {hasAmounts(standing) ? (
              <span className="wrap-anywhere *:whitespace-normal">
                <Pnl amount={standing.netPnl} currency={standing.currency} />
              </span>
            ) : (
              'No amounts'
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
