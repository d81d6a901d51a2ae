import type { ComponentProps, ReactElement } from 'react';
import { TextField } from '@/components/ui/field';

export function BreakEvenField(field: Omit<ComponentProps<typeof TextField>, 'label' | 'hint'>): ReactElement {
  return (
    <TextField
      label="Pinned break-even, %"
      placeholder="From its own payoffs"
      hint="If empty, it follows the sizes of its wins and losses. A figure fixes the hit rate to beat."
      type="number"
      min={1}
      max={99}
      step="any"
      {...field}
    />
  );
}
