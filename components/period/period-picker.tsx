'use client';
import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { CONTROL_CLASS } from '@/components/ui/field';
import type { Period } from '@/lib/client/addresses/period-params';
import { useSession } from '@/lib/client/api/use-session';
import { formatClock } from '@/lib/domain/wording/format-time';
import { CustomDates } from './custom-dates';
import { presetsOn } from './presets';

const CUSTOM = 'Choose dates';

export function PeriodPicker({ from, to, onChange }: Period & { onChange: (period: Period) => void }): ReactElement {
  const { timeZone } = useSession().desk;
  const presets = presetsOn(formatClock(new Date().toISOString(), timeZone).slice(0, 10));
  // Remembered because two presets can be the same days, as this month and this year are in January.
  const [picked, setPicked] = useState<string>();
  const fitting = Object.keys(presets).filter((name) => presets[name]?.from === from && presets[name].to === to);
  const shown = [...fitting, CUSTOM].find((name) => name === picked) ?? fitting.at(0) ?? CUSTOM;

  function pick(name: string, period: Period | undefined): void {
    setPicked(name);
    if (period) onChange(period);
  }

  return (
    <div
      className={clsx(
        'relative flex max-w-full flex-wrap items-center gap-2 max-sm:grow',
        shown === CUSTOM && 'max-sm:w-full',
      )}
    >
      <select
        aria-label="Date range"
        value={shown}
        onChange={({ target }) => pick(target.value, presets[target.value])}
        className={clsx(CONTROL_CLASS, 'max-sm:w-full')}
      >
        {[...Object.keys(presets), CUSTOM].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      {shown === CUSTOM && <CustomDates from={from} to={to} onChange={(period) => pick(CUSTOM, period)} />}
    </div>
  );
}
