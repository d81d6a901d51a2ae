import type { ReactElement } from 'react';
import { optionsOf, STAGE_LABELS } from '@/components/ui/labels';
import { Segmented } from '@/components/ui/segmented';
import type { Stage } from '@/lib/domain/ledger/trade';

export function StageField({ value, onChange }: { value: Stage; onChange: (stage: Stage) => void }): ReactElement {
  return <Segmented label="Stage" value={value} options={optionsOf(STAGE_LABELS)} onChange={onChange} />;
}
