'use client';
import { Fragment, type ReactElement } from 'react';
import { AnnotationStep } from '@/components/annotations/annotation-step';
import { TradeFills } from '@/components/fills/trade-fills';
import { FromTo } from '@/components/ui/change';
import { Dialog } from '@/components/ui/dialog';
import { Loaded } from '@/components/ui/states';
import { Timeline, TimelineStep } from '@/components/ui/timeline';
import { useRead } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import type { TradeHistory, TradeView } from '@/lib/contracts/trades';
import { TradeSummary, type TradeDialogProps } from './trade-summary';
import { changedFacts, factsOf, KIND_LABELS } from './trade-wording';

export function HistoryDialog({ trade, onClose }: TradeDialogProps): ReactElement {
  const query = useRead('GET /api/v1/trades/{id}', { params: { id: trade.id } });
  return (
    <Dialog title={`History of trade ${trade.id}`} description={<TradeSummary trade={trade} />} onClose={onClose}>
      <Loaded query={query}>{(detail) => <Steps {...detail} />}</Loaded>
      <TradeFills tradeId={trade.id} />
    </Dialog>
  );
}

/** Changes and annotations together, in the order in which they were made. */
function Steps({ history, annotations }: TradeHistory): ReactElement {
  const changes = history.map((step, index) => ({
    at: Date.parse(step.at),
    element: (
      <TimelineStep key={`change ${index}`} by={step}>
        <h3 className="font-semibold">
          {step.kind === 'import' && index > 0 ? 'Corrected by an import' : KIND_LABELS[step.kind]}
        </h3>
        {step.trade && <StepFacts before={history[index - 1]?.trade} after={step.trade} />}
      </TimelineStep>
    ),
  }));
  const annotated = annotations.map((annotation, index) => {
    // An import signs its annotations as it plans, just before it stores their trades.
    const at = Math.max(Date.parse(annotation.at), changes[0]?.at ?? 0);
    const stored = history.findLast((step) => Date.parse(step.at) <= at)?.trade;
    const before = annotations[index - 1] ?? stored ?? { note: null, tags: [] };
    return { at, element: <AnnotationStep key={`annotation ${index}`} before={before} annotation={annotation} /> };
  });
  const steps = [...changes, ...annotated].sort((x, y) => x.at - y.at);
  return <Timeline label="History">{steps.map(({ element }) => element)}</Timeline>;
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
