'use client';
import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { OptionList, SelectField } from '@/components/ui/field';
import { OUTCOME_LABELS } from '@/components/ui/labels';
import { Question } from '@/components/ui/question';
import type { OutcomeWords } from '@/lib/domain/import';
import type { Outcome } from '@/lib/domain/ledger/trade';
import { likelyChoice, questionsIn } from '@/lib/domain/questions';
import type { Choosing } from './preview';

/** The suggested meanings wait to be confirmed. Once confirmed or remembered, a change takes effect at once. */
export function OutcomeQuestion({ preview: { words, error }, choices, choose }: Choosing): ReactElement | null {
  const [draft, setDraft] = useState<OutcomeWords>({});
  const question = questionsIn(error).find(({ option }) => option === 'outcomes');
  const waiting = question !== undefined;
  if (!words?.length) return null;
  const suggested = words.flatMap(({ word, meaning }) => (meaning ? [[word, meaning] as const] : []));
  const meanings = new Map([
    ...suggested,
    ...Object.entries({ ...(question && likelyChoice(question)?.answer.outcomes), ...draft }),
  ]);
  const outcomes = Object.fromEntries(meanings);

  function change(word: string, meaning: Outcome): void {
    setDraft({ ...draft, [word]: meaning });
    if (!waiting || choices.outcomes) choose({ outcomes: { ...outcomes, [word]: meaning } });
  }

  return (
    <Question title="Which trades are wins, and which are losses?" why={question?.text}>
      <div className="grid grid-cols-2 items-end gap-3 wrap-anywhere md:grid-cols-6">
        {words.map(({ word }) => (
          <SelectField
            key={word}
            label={`“${word}” means`}
            value={meanings.get(word) ?? ''}
            onChange={(event) => change(word, event.currentTarget.value as Outcome)}
          >
            <option value="" disabled>
              Choose
            </option>
            <OptionList labels={OUTCOME_LABELS} />
          </SelectField>
        ))}
      </div>
      <p className="text-[13px] text-muted">
        The amount of a loss is taken as negative. These meanings are remembered for files with the same columns.
      </p>
      {waiting && (
        <Button
          tone="primary"
          className="self-start"
          disabled={words.some(({ word }) => !meanings.has(word))}
          onClick={() => choose({ outcomes })}
        >
          Use these meanings
        </Button>
      )}
    </Question>
  );
}
