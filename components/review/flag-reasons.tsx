import type { ReactElement } from 'react';
import { Time } from '@/components/ui/time';
import type { FlagCause, ReviewChanges } from '@/lib/contracts/reviews';
import { FLAG_WORDS } from '@/lib/domain/wording/flag-words';
import { formatAmount, roundTotal } from '@/lib/domain/wording/format';

type Flagged = ReviewChanges['newFlags'][number];

/** A sentence for each flag, with the day or trade that raised it where there is one. */
export function FlagReasons({ strategy, flags, causes }: Flagged): ReactElement {
  return (
    <>
      {flags.map((flag) => {
        const cause = causes.find((each) => each.flag === flag);
        return (
          <p key={flag} className="text-[13px] text-muted">
            {cause ? <Cause {...cause} strategy={strategy} /> : FLAG_WORDS[flag].meaning}
          </p>
        );
      })}
    </>
  );
}

function Cause({ flag, at, amount, strategy }: FlagCause & Pick<Flagged, 'strategy'>): ReactElement {
  const inWords = (size: string | null): string => `${formatAmount(roundTotal(size ?? '0'))} ${strategy.currency}`;
  if (flag === 'outsized-loss')
    return (
      <>
        It lost {inWords(amount)} on <Time at={at} dateOnly />: more than on any earlier day, and over four times a
        usual day’s gain or loss.
      </>
    );
  if (flag === 'past-drawdown-limit')
    return (
      <>
        It is {inWords(amount)} below its peak of <Time at={at} dateOnly />. Its limit is{' '}
        {inWords(strategy.drawdownLimit)}.
      </>
    );
  return (
    <>
      It is {strategy.status}, yet has traded since, most recently on <Time at={at} />.
    </>
  );
}
