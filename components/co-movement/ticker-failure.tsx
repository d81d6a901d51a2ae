import type { ReactElement } from 'react';
import { fieldError } from '@/components/ui/form';
import { Notice } from '@/components/ui/notice';
import type { DeskError } from '@/lib/domain/errors';

export function TickerFailure({ error, onUseFile }: { error: DeskError; onUseFile: () => void }): ReactElement {
  return (
    <Notice tone="loss">
      {fieldError(error, 'symbol') ?? error.message}
      <button type="button" className="mt-1 block font-medium underline" onClick={onUseFile}>
        Choose a price file
      </button>
    </Notice>
  );
}
