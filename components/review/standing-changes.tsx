import type { ReactElement } from 'react';
import { Badge } from '@/components/ui/badge';
import { Shift } from '@/components/ui/change';
import { FlagBadges } from '@/components/verdict/flag-badges';
import { VerdictBadge } from '@/components/verdict/verdict-badge';
import { useSession } from '@/lib/client/api/use-session';
import type { PinChange, ReviewChanges } from '@/lib/contracts/reviews';
import { explainFlags } from '@/lib/domain/wording/concern-words';
import { formatAmount, formatCount, plural, roundTotal } from '@/lib/domain/wording/format';
import { ChangeList } from './change-list';
import { ChangeRow, EdgeShift } from './change-row';
import { Reasons } from './reasons';
import { describePinChange, flagsToList } from './review-wording';

/** How verdicts, flags, drawdowns and ranks differ from the earlier review's. Before the first, how they stand. */
export function StandingChanges({ changes }: { changes: ReviewChanges }): ReactElement {
  const { since, verdictChanges, deepestDrawdowns, rankMoves } = changes;
  const { timeZone } = useSession().desk;
  const { listed, elsewhere } = flagsToList(changes);
  return (
    <>
      <ChangeList title={since ? 'Verdict changes' : 'Verdicts'} none={since ? 'No verdict has changed.' : 'None yet.'}>
        {verdictChanges.map(({ strategy, from, fromBasis, to, toBasis, why, pinChange }) => (
          <ChangeRow key={strategy.id} strategy={strategy}>
            <p>
              {since ? (
                <Shift
                  from={from && fromBasis ? <VerdictBadge verdict={from} basis={fromBasis} /> : <Badge>New</Badge>}
                  to={<VerdictBadge verdict={to} basis={toBasis} />}
                />
              ) : (
                <VerdictBadge verdict={to} basis={toBasis} />
              )}
            </p>
            <p className="text-[13px] text-muted">{why}</p>
            {toBasis === 'hit-rate' && <PinNote change={pinChange} />}
          </ChangeRow>
        ))}
      </ChangeList>
      <ChangeList title={since ? 'New flags' : 'Flags'} none="None raised." elsewhere={elsewhere}>
        {listed.map(({ strategy, flags, causes }) => (
          <ChangeRow key={strategy.id} strategy={strategy}>
            <FlagBadges flags={flags} />
            <Reasons of={explainFlags({ strategy, flags, causes }, timeZone)} />
          </ChangeRow>
        ))}
      </ChangeList>
      {since && (
        <ChangeList title="New deepest drawdowns" none="None is deeper than it had been.">
          {deepestDrawdowns.map(({ strategy, from, to }) => (
            <ChangeRow key={strategy.id} strategy={strategy}>
              <p>
                <span className="text-muted">Deepest fall from a peak</span>{' '}
                <Shift
                  from={formatAmount(roundTotal(from))}
                  to={`${formatAmount(roundTotal(to))} ${strategy.currency}`}
                />
              </p>
            </ChangeRow>
          ))}
        </ChangeList>
      )}
      {since && (
        <ChangeList title="Largest rank moves" none="None moved more than one place on its own figures.">
          {rankMoves.map(({ strategy, from, to, pEdgeFrom, pEdgeTo, pinChange }) => (
            <ChangeRow key={strategy.id} strategy={strategy}>
              <p className="flex flex-wrap gap-x-4">
                <span className="font-medium sm:w-28">
                  {to < from ? 'Up' : 'Down'} {plural(Math.abs(to - from), 'place')}
                </span>
                <span className="sm:w-28">
                  <span className="text-muted">Rank</span> <Shift from={formatCount(from)} to={formatCount(to)} />
                </span>
                <EdgeShift from={pEdgeFrom} to={pEdgeTo} />
              </p>
              <PinNote change={pinChange} />
            </ChangeRow>
          ))}
        </ChangeList>
      )}
    </>
  );
}

function PinNote({ change }: { change: PinChange | null }): ReactElement | null {
  return change && <p className="text-[13px] text-muted">{describePinChange(change)}</p>;
}
