'use client';
import { Fragment, type ReactElement } from 'react';
import { FromTo } from '@/components/ui/change';
import { Dialog } from '@/components/ui/dialog';
import { Loaded } from '@/components/ui/states';
import { Timeline, TimelineStep } from '@/components/ui/timeline';
import { useRead } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import type { TradeView } from '@/lib/contracts/trades';
import { TradeSummary, type TradeDialogProps } from './trade-summary';
import { changedFacts, factsOf, KIND_LABELS } from './trade-wording';

export function HistoryDialog({ trade, onClose }: TradeDialogProps): ReactElement {
  const query = useRead('GET /api/v1/trades/{id}', { params: { id: trade.id } });
  return (
    <Dialog title={`History of trade ${trade.id}`} description={<TradeSummary trade={trade} />} onClose={onClose}>
      <Loaded query={query}>
        {({ history }) => (
          <Timeline label="History">
            {history.map((step, index) => (
              <TimelineStep key={index} by={step}>
                <h3 className="font-semibold">
                  {step.kind === 'import' && index > 0 ? 'Corrected by an import' : KIND_LABELS[step.kind]}
                </h3>
                {step.trade && <StepFacts before={history[index - 1]?.trade} after={step.trade} />}
              </TimelineStep>
            ))}
          </Timeline>
        )}
      </Loaded>
    </Dialog>
  );
}

/** The first step gives the whole trade, and each later one what it changed. */
function StepFacts({ before, after }: { before?: TradeView | null; after: TradeView }): ReactElement {
  const { timeZone } = useSession().desk;
  if (before) {
    return (
      <>
        {changedFacts(before, after, timeZone).map((change) => (
          <FromTo key={change.label} {...change} />
        ))}
      </>
    );
  }
  return (
    <dl className="grid grid-cols-[max-content_1fr] gap-x-4 tabular-nums">
      {Object.entries(factsOf(after, timeZone))
        .filter(([, text]) => text !== null)
        .map(([label, text]) => (
          <Fragment key={label}>
            <dt className="text-muted">{label}</dt>
            <dd className="whitespace-pre-line">{text}</dd>
          </Fragment>
        ))}
    </dl>
  );
}
