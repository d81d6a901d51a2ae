'use client';
import type { ReactElement } from 'react';
import { FromTo } from '@/components/ui/change';
import { Choice, Question } from '@/components/ui/question';
import { useSession } from '@/lib/client/api/use-session';
import type { ImportReport } from '@/lib/contracts/imports';
import { plural } from '@/lib/domain/wording/format';
import { describeClosedResult } from '@/lib/domain/matching/look-alikes';
import type { Choosing } from './preview';
import { RowList } from './row-list';

type Change = ImportReport['changes'][number];

function ChangedRow({ line, externalId, from, to }: Change): ReactElement {
  const { timeZone } = useSession().desk;
  const label = `Line ${line}, ID ${externalId}:`;
  const [before, after] = [describeClosedResult(from, timeZone), describeClosedResult(to, timeZone)];
  if (before !== after) return <FromTo label={label} from={before} to={after} />;
  return <p>{label} the result and close time are the same, and another detail differs</p>;
}

export function ChangedRows({ preview: { report }, choices, choose }: Choosing): ReactElement | null {
  if (!report?.changed) return null;
  return (
    <Question title={`${plural(report.changed, 'trade')} on record with other values`}>
      <RowList
        label="Changed rows"
        total={report.changed}
        rows={report.changes.map((change) => (
          <ChangedRow key={change.line} {...change} />
        ))}
      />
      <Choice
        type="checkbox"
        checked={choices.applyChanges ?? false}
        onChange={(event) => choose({ applyChanges: event.currentTarget.checked })}
      >
        Apply the file’s values as corrections{' '}
        <span className="text-muted">(the earlier values stay in each trade’s history)</span>
      </Choice>
    </Question>
  );
}
