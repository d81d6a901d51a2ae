import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { LedgerEvent, ReviewChanges } from '@/lib/contracts/reviews';
import type { StrategyView } from '@/lib/contracts/strategies';
import { ChangeList } from './change-list';
import { FoldedList } from '@/components/ui/folded-list';
import { LedgerEventRow } from './ledger-event-row';
import { PageFooter } from './page-footer';

function rowsOf(events: readonly LedgerEvent[], strategies: readonly StrategyView[]): ReactElement[] {
  return events.map((event) => (
    <LedgerEventRow key={`${event.changeId} ${event.strategy.id}`} event={event} strategies={strategies} />
  ));
}

function turnsLoss({ lossesTurned }: LedgerEvent): boolean {
  return lossesTurned > 0;
}

interface LedgerProps {
  changes: ReviewChanges;
  strategies: readonly StrategyView[];
}

/** The changes that flatter a record most, set apart so that they cannot be missed. */
export function TurnedLosses({ changes, strategies }: LedgerProps): ReactElement | null {
  const events = changes.amendments.events.filter(turnsLoss);
  if (events.length === 0) return null;
  const title = events.length === 1 ? 'A change turned a loss into a win' : 'Changes turned losses into wins';
  return (
    <section aria-label={title} className="overflow-hidden rounded-lg border border-caution/60 bg-surface">
      <div className="bg-caution-wash px-4 py-3 text-caution">
        <h2 className="flex items-center gap-2 font-semibold">
          <TriangleAlert aria-hidden className="size-4 shrink-0" /> {title}
        </h2>
        <p className="mt-0.5 text-[13px]">It may be an honest fix. Check it against the broker’s statement.</p>
      </div>
      <FoldedList>{rowsOf(events, strategies)}</FoldedList>
    </section>
  );
}

/** Every change that `TurnedLosses` does not show. `onMore` is left out when no more can be asked for. */
export function LedgerChanges({ changes, strategies, onMore }: LedgerProps & { onMore?: () => void }): ReactElement {
  const other = changes.amendments.events.some(turnsLoss) ? 'other ' : '';
  const isComplete = changes.amendments.events.length === changes.amendments.total;
  const lists = [
    {
      title: 'Corrections and voids',
      none: isComplete ? `No ${other}live trade was changed.` : 'Those shown so far are above.',
      ...changes.amendments,
    },
    { title: 'Late entries', none: 'None logged more than three days after its close.', ...changes.lateEntries },
  ];
  return (
    <>
      {lists.map(({ title, none, total, events }) => (
        <ChangeList
          key={title}
          title={title}
          none={none}
          footer={<PageFooter shown={events.length} total={total} onMore={onMore} />}
        >
          {rowsOf(
            events.filter((event) => !turnsLoss(event)),
            strategies,
          )}
        </ChangeList>
      ))}
    </>
  );
}
