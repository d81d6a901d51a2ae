'use client';
import type { ReactElement } from 'react';
import { Question } from '@/components/ui/question';
import { refusalIn } from '@/lib/client/api/file-refusal';
import { useSession } from '@/lib/client/api/use-session';
import { MAX_DESCRIBED } from '@/lib/domain/import';
import { describeLookAlike } from '@/lib/domain/matching/look-alikes';
import { plural } from '@/lib/domain/wording/format';
import type { Choosing } from './preview';
import { RowList } from './row-list';

/** The rows that a question is about, where they are more than it lists itself. */
export function LookAlikes({ preview, choices }: Choosing): ReactElement | null {
  const { lookAlikes = 0, lookAlikeRows = [] } = preview.report ?? refusalIn(preview.error);
  const { timeZone } = useSession().desk;
  if (lookAlikes <= MAX_DESCRIBED) return null;
  return (
    <Question title={`${plural(lookAlikes, 'row')} may be on record already`}>
      <RowList
        label="Rows that look like stored trades"
        total={lookAlikes}
        rows={lookAlikeRows.map((row) => describeLookAlike(row, choices.timezone ?? timeZone))}
      />
    </Question>
  );
}
