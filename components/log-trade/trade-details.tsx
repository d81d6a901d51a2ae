'use client';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { TagsField } from '@/components/annotations/tags-field';
import { binder } from '@/components/fields/binding';
import { Badge } from '@/components/ui/badge';
import { OptionList, SelectField, TextField } from '@/components/ui/field';
import { SIDE_LABELS, STAGE_LABELS } from '@/components/ui/labels';
import { useSession } from '@/lib/client/api/use-session';
import { MAX_LABEL_LENGTH, MAX_NOTE_LENGTH } from '@/lib/domain/ledger/trade';
import type { TradeForm } from './use-trade-form';

export const DETAILS = ['stage', 'closedAt', 'symbol', 'side', 'positionId', 'tags', 'note'] as const;

export function TradeDetails({ form: { draft, edit, error } }: { form: TradeForm }): ReactElement {
  const { timeZone } = useSession().desk;
  const [open, setOpen] = useState(false);
  const atFault = DETAILS.some((name) => name === error?.field);

  const bind = binder<(typeof DETAILS)[number]>(draft, error, (name, text) => edit({ [name]: text }));

  return (
    <details
      open={open || atFault}
      onToggle={(event) => setOpen(event.currentTarget.open)}
      onInvalidCapture={() => setOpen(true)}
      // Below the button, which then stays in sight and in one place.
      className="group order-last -mt-2"
    >
      <summary className="flex min-h-7 w-fit list-none items-center gap-1 text-[13px] font-medium text-muted hover:text-ink">
        <ChevronRight className="size-4 group-open:rotate-90" />
        <span className="mr-1">More details</span>
        {draft.stage !== 'live' && <Badge tone="caution">{STAGE_LABELS[draft.stage]}, not live</Badge>}
      </summary>
      {/* The scroll margin keeps a focused field clear of the answers at the foot of the screen. */}
      <div className="mt-2 grid grid-cols-2 gap-3 **:scroll-mb-[45dvh]">
        <SelectField label="Stage" {...bind('stage')}>
          <OptionList labels={STAGE_LABELS} />
        </SelectField>
        <SelectField label="Side" {...bind('side')}>
          <option value="">Not given</option>
          <OptionList labels={SIDE_LABELS} />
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
          label="Position ID"
          maxLength={MAX_LABEL_LENGTH}
          hint="Parts count as one outcome."
          {...bind('positionId')}
        />
        <TagsField
          label="Tags"
          hint="Separate them with commas. Only tags given now are tested in the breakdown."
          strategyId={draft.strategyId ?? undefined}
          className="col-span-2"
          {...bind('tags')}
        />
        <TextField label="Note" maxLength={MAX_NOTE_LENGTH} className="col-span-2" {...bind('note')} />
      </div>
    </details>
  );
}
