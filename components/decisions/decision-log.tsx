import type { ReactElement } from 'react';
import { StrategyLink } from '@/components/ui/strategy-link';
import { Timeline, TimelineStep } from '@/components/ui/timeline';
import type { Decision } from '@/lib/contracts/decisions';
import { FLAG_WORDS } from '@/lib/domain/wording/flag-words';
import { DECISION_WORDS, SIZE_WORDS } from './decision-wording';
import { FigureList } from './figure-list';
import { SuggestedSize } from './suggested-size';

interface DecisionLogProps {
  decisions: readonly Decision[];
  showStrategy?: boolean;
}

/** Each decision with the figures as they stood when it was made. */
export function DecisionLog({ decisions, showStrategy }: DecisionLogProps): ReactElement {
  if (decisions.length === 0)
    return <p className="text-muted">Nothing has been sized, paused, retired or reinstated.</p>;
  return (
    <Timeline label="Decisions">
      {decisions.map(({ id, to, sizing, mergedInto, strategy, figures, flags, ...by }) => (
        <TimelineStep key={id} by={by}>
          {mergedInto !== null ? (
            <p className="font-medium wrap-anywhere">
              Merged {strategy.name} into {mergedInto}
            </p>
          ) : (
            <p className="font-medium">
              {(sizing ? SIZE_WORDS[sizing.choice] : DECISION_WORDS[to]).done}
              {showStrategy && sizing?.choice === 'keep' && ' for'}{' '}
              {showStrategy && <StrategyLink {...strategy} stage="live" />}
            </p>
          )}
          <div className="order-last mt-1 self-start rounded-md bg-sunken px-3 py-2 text-[13px] print:p-0">
            {sizing?.suggestion && (
              <div className="mb-2">
                <SuggestedSize label="Risk suggested at the time" {...sizing.suggestion} />
              </div>
            )}
            <FigureList figures={figures} currency={strategy.currency} className="flex flex-wrap" />
            {flags.length > 0 && (
              <p className="mt-1.5 text-xs text-muted">
                Flags at the time: {flags.map((flag) => FLAG_WORDS[flag].label).join(' · ')}
              </p>
            )}
          </div>
        </TimelineStep>
      ))}
    </Timeline>
  );
}
