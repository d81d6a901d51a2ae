import type { ReactElement } from 'react';
import { LegendEntry } from './chart-frame';
import type { Series, Shade } from './series';

interface ChartTooltipProps {
  heading: string;
  readings: readonly { entry: Series | Shade; value: string }[];
}

export function ChartTooltip({ heading, readings }: ChartTooltipProps): ReactElement {
  return (
    <div className="flex flex-col gap-1 rounded-md border border-line bg-surface px-2.5 py-2 whitespace-nowrap shadow-lg">
      <p className="font-medium text-ink">{heading}</p>
      {readings.map(({ entry, value }) => (
        <p key={entry.label} className="flex justify-between gap-4">
          <LegendEntry entry={entry} />
          <span className="font-medium text-ink">{value}</span>
        </p>
      ))}
    </div>
  );
}
