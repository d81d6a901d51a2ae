'use client';
import { useId, useState, type ComponentProps, type ReactElement } from 'react';
import { TextField } from '@/components/ui/field';
import { useRead } from '@/lib/client/api/use-api';
import { completionsOf } from './tag-completions';

interface TagsFieldProps extends ComponentProps<typeof TextField> {
  value: string;
  strategyId: number | undefined;
}

/** Tags typed with commas between them. Those in recent use are fetched on first focus, and matched here. */
export function TagsField({ strategyId, ...field }: TagsFieldProps): ReactElement {
  const listId = useId();
  const [isWanted, setIsWanted] = useState(false);
  const { data } = useRead('GET /api/v1/tags', { query: { strategyId } }, { enabled: isWanted });
  return (
    <>
      <TextField {...field} list={listId} autoComplete="off" autoCapitalize="none" onFocus={() => setIsWanted(true)} />
      <datalist id={listId}>
        {completionsOf(field.value, data?.tags ?? []).map((text) => (
          <option key={text} value={text} />
        ))}
      </datalist>
    </>
  );
}
