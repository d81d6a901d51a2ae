'use client';
import clsx from 'clsx';
import type { ReactElement } from 'react';
import { CONTROL_CLASS } from '@/components/ui/field';
import { useRead } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import { formatMoment } from '@/lib/domain/wording/format-time';

interface BaselinePickerProps {
  since: number | null;
  onChange: (since: number | null) => void;
}

export function BaselinePicker({ since, onChange }: BaselinePickerProps): ReactElement | null {
  const { timeZone } = useSession().desk;
  const reviews = useRead('GET /api/v1/reviews', {}).data?.reviews ?? [];
  if (reviews.length === 0) return null;
  return (
    <select
      aria-label="Changes since"
      value={since ?? ''}
      onChange={(event) => onChange(Number(event.target.value) || null)}
      className={clsx(CONTROL_CLASS, 'w-48 truncate sm:w-60')}
    >
      <option value="">Since your last review</option>
      {reviews.map(({ id, title, at }) => (
        <option key={id} value={id}>
          {title} ({formatMoment(at, timeZone)})
        </option>
      ))}
    </select>
  );
}
