import type { ReactElement } from 'react';
import { Choice, Question } from '@/components/ui/question';
import { refusalIn } from '@/lib/client/api/file-refusal';
import { useSession } from '@/lib/client/api/use-session';
import { plural } from '@/lib/domain/wording/format';
import { describeLookAlike, LOOK_ALIKE_CHOICES } from '@/lib/domain/matching/look-alikes';
import type { Choosing } from './preview';
import { RowList } from './row-list';

const LABELS = { skip: 'The same trades: do not add them', add: 'Other trades: add them' };
const WHY = 'Each is like a stored trade, but for a rounded amount or a missing time of day. Which are they?';

export function LookAlikes({ preview, choices, choose }: Choosing): ReactElement | null {
  const { lookAlikes = 0, lookAlikeRows = [] } = preview.report ?? refusalIn(preview.error);
  const { timeZone } = useSession().desk;
  if (lookAlikes === 0) return null;
  return (
    <Question title={`${plural(lookAlikes, 'row')} may be on record already`} why={preview.error && WHY}>
      <RowList
        label="Rows that look like stored trades"
        total={lookAlikes}
        rows={lookAlikeRows.map((row) => describeLookAlike(row, choices.timezone ?? timeZone))}
      />
      <div className="flex flex-wrap gap-x-8">
        {LOOK_ALIKE_CHOICES.map((choice) => (
          <Choice
            key={choice}
            type="radio"
            name="lookAlikes"
            checked={choices.lookAlikes === choice}
            onChange={() => choose({ lookAlikes: choice })}
          >
            {LABELS[choice]}
          </Choice>
        ))}
      </div>
    </Question>
  );
}
