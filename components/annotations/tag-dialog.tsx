'use client';
import { useState, type ReactElement } from 'react';
import { TradeSummary } from '@/components/trades/trade-summary';
import { FormDialog } from '@/components/ui/form-dialog';
import { useWrite } from '@/lib/client/api/use-api';
import type { TradeView } from '@/lib/contracts/trades';
import { readTags } from '@/lib/domain/ledger/tags';
import { plural } from '@/lib/domain/wording/format';
import { TagsField } from './tags-field';

interface TagDialogProps {
  trades: readonly TradeView[];
  onClose: () => void;
  /** Called before `onClose`, once the tags are stored. */
  onSaved?: () => void;
}

export function TagDialog({ trades, onClose, onSaved }: TagDialogProps): ReactElement {
  const write = useWrite('POST /api/v1/trades/tags');
  const [typed, setTyped] = useState('');
  const only = trades.length === 1 ? trades[0] : undefined;

  function submit(form: FormData): void {
    const body = { ids: trades.map(({ id }) => id), add: readTags(typed), remove: form.getAll('remove').map(String) };
    const onSuccess = (): void => {
      onSaved?.();
      onClose();
    };
    write.mutate({ body }, { onSuccess });
  }

  return (
    <FormDialog
      title={only ? `Tag trade ${only.id}` : `Tag ${plural(trades.length, 'trade')}`}
      description={only && <TradeSummary trade={only} />}
      onClose={onClose}
      submitLabel="Save tags"
      pending={write.isPending}
      error={write.error}
      fields={['add']}
      onSubmit={submit}
    >
      <TagsField
        label="Add tags"
        name="add"
        hint="Separate them with commas."
        strategyId={trades[0]?.strategyId}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <TagsToRemove trades={trades} />
      <p className="text-[13px] text-muted">
        A tag changed now is hindsight, since the result is known. The breakdown will show it, but not test it.
      </p>
    </FormDialog>
  );
}

function TagsToRemove({ trades }: Pick<TagDialogProps, 'trades'>): ReactElement | null {
  const uses = trades.flatMap(({ tags }) => tags);
  if (uses.length === 0) return null;
  return (
    <fieldset className="min-w-0">
      <legend className="text-[13px] font-medium">Remove tags</legend>
      <div className="mt-1 flex max-h-48 flex-col overflow-y-auto">
        {[...new Set(uses)].sort().map((tag) => (
          <label key={tag} className="flex min-h-9 shrink-0 items-center gap-2 px-1 sm:min-h-7">
            <input type="checkbox" name="remove" value={tag} className="size-4 shrink-0" />
            <span className="wrap-anywhere">{tag}</span>
            {trades.length > 1 && (
              <span className="ml-auto text-[13px] whitespace-nowrap text-muted tabular-nums">
                on {plural(uses.filter((each) => each === tag).length, 'trade')}
              </span>
            )}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
