import type { ReactElement } from 'react';
import { Choice, Question } from '@/components/ui/question';
import { refusalIn } from '@/lib/client/api/file-refusal';
import { formatCount, plural } from '@/lib/domain/wording/format';
import { describeBadRow } from '@/lib/domain/import';
import type { Choosing } from './preview';
import { RowList } from './row-list';

export function BadRows({ preview: { report, error }, choices, choose }: Choosing): ReactElement | null {
  const { badRows = report?.badRows ?? [], badRowCount = report?.skippedBy.bad ?? 0 } = refusalIn(error);
  if (badRowCount === 0) return null;
  return (
    <Question
      title={`${plural(badRowCount, 'row')} cannot be imported`}
      why={error && 'Correct the file and choose it again, or import the rest without them.'}
    >
      <RowList label="Rows that cannot be imported" total={badRowCount} rows={badRows.map(describeBadRow)} />
      <Choice
        type="checkbox"
        checked={choices.skipBadRows ?? false}
        onChange={(event) => choose({ skipBadRows: event.currentTarget.checked })}
      >
        Leave {badRowCount === 1 ? 'this row' : `these ${formatCount(badRowCount)} rows`} out
      </Choice>
    </Question>
  );
}
