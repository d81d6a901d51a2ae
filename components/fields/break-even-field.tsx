import type { ComponentProps, ReactElement } from 'react';
import { TextField } from '@/components/ui/field';

export function BreakEvenField(field: Omit<ComponentProps<typeof TextField>, 'label'>): ReactElement {
  return <TextField label="Break-even hit rate, %" type="number" min={1} max={99} step="any" required {...field} />;
}
