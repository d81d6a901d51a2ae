import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { StageField } from '@/components/fields/stage-field';
import { PeriodPicker } from '@/components/period/period-picker';
import { buttonClass } from '@/components/ui/button';
import { summaryQuery, type DeskParams } from '@/lib/client/addresses/desk-params';
import { urlOf } from '@/lib/client/api/api';

export interface FilterProps {
  params: DeskParams;
  /** Left out for the whole desk. */
  ownerId?: string;
  onChange: (change: Partial<DeskParams>) => void;
}

export function DeskFilters({ params, ownerId, onChange }: FilterProps): ReactElement {
  const csv = urlOf('GET /api/v1/exports/daily-pnl.csv', { query: { ...summaryQuery(params), ownerId, bom: true } });
  return (
    <>
      <StageField value={params.stage} onChange={(stage) => onChange({ stage, month: null })} />
      <PeriodPicker from={params.from} to={params.to} onChange={(period) => onChange({ ...period, month: null })} />
      <a href={csv} download className={buttonClass()}>
        <Download /> Daily P&L as CSV
      </a>
    </>
  );
}
