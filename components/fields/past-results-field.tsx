'use client';
import type { ReactElement } from 'react';
import { Choice } from '@/components/ui/question';
import { useRead } from '@/lib/client/api/use-api';
import type { Standing } from '@/lib/contracts/standings';
import { PAST_RESULTS, type PastResults } from '@/lib/domain/ledger/tenures';
import { pastResultsChoices } from './past-results-choices';

export function pastResultsIn(form: FormData): PastResults | undefined {
  return PAST_RESULTS.find((choice) => choice === form.get('pastResults'));
}

interface PastResultsFieldProps {
  strategies: readonly Standing[];
  /** The new owner. */
  ownerId: string | null;
}

/** Asks who keeps the days so far, if anybody has live results to lose. */
export function PastResultsField({ strategies, ownerId }: PastResultsFieldProps): ReactElement | null {
  const people = useRead('GET /api/v1/users', {}).data?.users;
  const choices = people ? pastResultsChoices(strategies, ownerId, people) : [];
  if (choices.length === 0) return null;
  return (
    <fieldset key={choices[0]?.value} className="min-w-0 wrap-anywhere">
      <legend className="text-[13px] font-medium">Who keeps the P&L so far?</legend>
      {choices.map(({ value, label }, place) => (
        <Choice key={value} type="radio" name="pastResults" value={value} defaultChecked={place === 0}>
          {label}
        </Choice>
      ))}
      <p className="text-[13px] text-muted">Days that an earlier owner kept stay with them.</p>
    </fieldset>
  );
}
