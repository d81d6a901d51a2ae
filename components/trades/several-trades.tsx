import { useState, type ReactElement } from 'react';
import { Choice } from '@/components/ui/question';
import type { TradeView } from '@/lib/contracts/trades';
import type { DeskError } from '@/lib/domain/errors';
import type { PositionExtent } from '@/lib/domain/ledger/housekeeping';
import { formatList, plural } from '@/lib/domain/wording/format';

export interface SeveralTradesProps {
  /** As they were when the dialog opened, so that someone else's change since then is a conflict. */
  trades: TradeView[];
  onClose: () => void;
  onSaved: () => void;
}

const MOST_NAMED = 3;

/** Enough to be sure that a dialog is about the right trades. */
export function describeSeveral(trades: readonly TradeView[]): string {
  const names = [...new Set(trades.map(({ strategy }) => strategy))];
  const stages = formatList(new Set(trades.map(({ stage }) => stage)));
  return `From ${names.length > MOST_NAMED ? `${names.length} strategies` : formatList(names)} (${stages})`;
}

export function revisionsOf(trades: readonly TradeView[]): { id: number; revision: number }[] {
  return trades.map(({ id, revision }) => ({ id, revision }));
}

interface PositionsChoiceProps {
  verb: 'Move' | 'Void';
  /** What splitting a position does to its record. */
  ifSplit: string;
  error: DeskError | null;
  onChange: (extent: PositionExtent) => void;
}

/** Only the server knows of parts that are not on screen, so this appears once it has asked. */
export function PositionsChoice({ verb, ifSplit, error, onChange }: PositionsChoiceProps): ReactElement | null {
  const [otherParts, setOtherParts] = useState(0);
  const asked = error?.field === 'positions' ? (error.details as { otherParts: number }).otherParts : otherParts;
  if (asked !== otherParts) setOtherParts(asked);
  if (asked === 0) return null;
  return (
    <fieldset className="min-w-0">
      <legend role="alert" className="font-medium">
        Nothing is saved yet: {plural(asked, 'trade')} that you did not tick {asked === 1 ? 'shares' : 'share'} a
        position with these
      </legend>
      <Choice required type="radio" name="positions" onChange={() => onChange('whole')}>
        {verb} whole positions, with {asked === 1 ? 'that trade' : 'those trades'}
      </Choice>
      <Choice required type="radio" name="positions" onChange={() => onChange('split')}>
        {verb} only what is ticked. {ifSplit}
      </Choice>
    </fieldset>
  );
}
