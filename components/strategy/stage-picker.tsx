import type { ReactElement } from 'react';
import { STAGE_LABELS } from '@/components/ui/labels';
import { Segmented } from '@/components/ui/segmented';
import { formatCount } from '@/lib/domain/wording/format';
import { STAGES, type Stage } from '@/lib/domain/ledger/trade';

interface StagePickerProps {
  stage: Stage;
  trades: Record<Stage, number> | undefined;
  onChange: (stage: Stage) => void;
}

export function StagePicker({ stage, trades, onChange }: StagePickerProps): ReactElement {
  const options = STAGES.map((value) => ({
    value,
    label: (
      <span>
        {STAGE_LABELS[value]}{' '}
        {trades && <span className="font-normal text-muted tabular-nums">{formatCount(trades[value])}</span>}
      </span>
    ),
  }));
  return <Segmented hideLabel label="Stage" value={stage} options={options} onChange={onChange} />;
}
