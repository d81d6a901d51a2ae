'use client';
import { useState, type ReactElement } from 'react';
import { ReasonField } from '@/components/fields/reason-field';
import { StrategyPicker } from '@/components/fields/strategy-picker';
import { fieldError } from '@/components/ui/form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Choice, Question } from '@/components/ui/question';
import { Loaded } from '@/components/ui/states';
import { useRead, useWrite } from '@/lib/client/api/use-api';
import { textIn } from '@/lib/client/forms/form-data';
import { useDraftWrite } from '@/lib/client/forms/use-draft-write';
import type { Standing } from '@/lib/contracts/standings';
import type { StrategyView } from '@/lib/contracts/strategies';
import { invalid } from '@/lib/domain/errors';
import { capitalised, formatAmount, plural } from '@/lib/domain/wording/format';
import { tradesIn, type TidyDialogProps } from './tidied';

function describeWorstDay({ name, worstDay, currency, status }: Standing): string {
  if (worstDay !== null)
    return `The other strategy takes this one’s worst day of ${formatAmount(worstDay)} ${currency}, unless it has a larger one or is trading live with none.`;
  return status === 'active'
    ? `${name} has no declared worst day, so the other strategy will have none until you declare one for both.`
    : 'The other strategy keeps its own worst day.';
}

export function MergeDialog({ strategies, onClose, onDone }: TidyDialogProps): ReactElement {
  const source = strategies[0] as Standing;
  const list = useRead('GET /api/v1/strategies', { query: {} });
  const write = useWrite('POST /api/v1/strategies/{id}/merge');
  const { pending, error, send } = useDraftWrite(write, ({ into }) => onDone({ isGone: true, next: into.id }));
  const [target, setTarget] = useState<StrategyView | null>(null);
  // The server knows who is credited with each day, so its refusal is what raises the question.
  const shift = error?.field === 'pastResults' ? (error.details as { problem: string }).problem : undefined;

  const submit = (form: FormData): void =>
    send(() => {
      if (!target) throw invalid('into', 'choose a strategy from the list');
      const pastResults = form.has('pastResults') ? 'move' : undefined;
      return { params: { id: source.id }, body: { into: target.name, reason: textIn(form, 'reason'), pastResults } };
    });

  return (
    <FormDialog
      title={`Merge ${source.name}`}
      description={`Moves its ${plural(tradesIn(source), 'trade')} to another strategy in ${source.currency}, and removes it.`}
      onClose={onClose}
      danger
      submitLabel={pending ? 'Merging…' : 'Merge'}
      pending={pending}
      error={error}
      fields={['into', 'reason', 'pastResults']}
      onSubmit={submit}
    >
      <Loaded query={list}>
        {({ strategies: all }) => (
          <StrategyPicker
            label="Merge into"
            strategies={all.filter(({ id, currency }) => id !== source.id && currency === source.currency)}
            value={target}
            onChange={(chosen) => {
              setTarget(chosen);
              write.reset();
            }}
            error={fieldError(error, 'into')}
          />
        )}
      </Loaded>
      <p>
        Each trade keeps its stage and history, and is judged by the other strategy’s settings. A merge cannot be
        undone, and undoing an import will no longer take these trades back.
      </p>
      {source.tradesByStage.live > 0 && (
        <p className="wrap-anywhere">
          {describeWorstDay(source)} The decision log keeps the live figures and flags of {source.name}.
        </p>
      )}
      <ReasonField required />
      {shift && (
        <Question title="Move the credit too?" why={`${capitalised(shift)}. To leave it where it is, archive instead.`}>
          <Choice type="checkbox" name="pastResults" required>
            Move the past results
          </Choice>
        </Question>
      )}
    </FormDialog>
  );
}
