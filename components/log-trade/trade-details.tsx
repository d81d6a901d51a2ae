'use client';
import { ChevronRight } from 'lucide-react';
import { useState, type ChangeEvent, type ReactElement } from 'react';
import { SelectField, TextField } from '@/components/ui/field';
import { fieldError } from '@/components/ui/form';
import { optionsOf, STAGE_LABELS } from '@/components/ui/labels';
import { Badge } from '@/components/ui/notice';
import { useSession } from '@/lib/client/use-session';
import { MAX_LABEL_LENGTH, MAX_NOTE_LENGTH } from '@/lib/domain/trade';
import type { TradeForm } from './use-trade-form';

export const DETAILS = ['stage', 'closedAt', 'symbol', 'side', 'positionId', 'note'] as const;

interface Binding {
  value: string;
  error: string | undefined;
  onChange: (event: ChangeEvent<HTMLInputElement | HTMLSelectElement>) => void;
}

export function TradeDetails({ form: { draft, edit, error } }: { form: TradeForm }): ReactElement {
  const { timeZone } = useSession().desk;
  const [open, setOpen] = useState(false);
  const atFault = DETAILS.some((name) => name === error?.field);

  function bind(name: (typeof DETAILS)[number]): Binding {
    return {
      value: draft[name],
      error: fieldError(error, name),
      onChange: (event) => edit({ [name]: event.target.value }),
    };
  }

  return (
    <details
      open={open || atFault}
      onToggle={(event) => setOpen(event.currentTarget.open)}
      onInvalidCapture={() => setOpen(true)}
      className="group"
    >
      <summary className="flex min-h-7 w-fit list-none items-center gap-1 text-[13px] font-medium text-muted hover:text-ink">
        <ChevronRight className="size-4 group-open:rotate-90" />
        <span className="mr-1">More details</span>
        {draft.stage !== 'live' && <Badge tone="caution">{STAGE_LABELS[draft.stage]}, not live</Badge>}
      </summary>
      <div className="mt-2 grid grid-cols-2 gap-3">
        <SelectField label="Stage" {...bind('stage')}>
          {optionsOf(STAGE_LABELS).map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </SelectField>
        <SelectField label="Side" {...bind('side')}>
          <option value="">Not given</option>
          <option value="long">Long</option>
          <option value="short">Short</option>
        </SelectField>
        <TextField
          label="Close time"
          type="datetime-local"
          hint={`In ${timeZone}. If empty, the present moment.`}
          className="col-span-2"
          {...bind('closedAt')}
        />
        <TextField label="Symbol" maxLength={MAX_LABEL_LENGTH} {...bind('symbol')} />
        <TextField
          label="Position id"
          maxLength={MAX_LABEL_LENGTH}
          hint="Parts count as one outcome."
          {...bind('positionId')}
        />
        <TextField label="Note" maxLength={MAX_NOTE_LENGTH} className="col-span-2" {...bind('note')} />
      </div>
    </details>
  );
}
