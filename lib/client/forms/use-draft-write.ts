import { useState } from 'react';
import { isDeskError, type DeskError } from '../../domain/errors';

interface Writer<Input, Answer> {
  isPending: boolean;
  error: DeskError | null;
  mutate: (input: Input, options: { onSuccess: (answer: Answer) => void }) => void;
}

interface DraftWrite<Input> {
  pending: boolean;
  error: DeskError | null;
  send: (readDraft: () => Input) => void;
}

/** A write whose input may fail to read. That failure is shown just as the server's would be. */
export function useDraftWrite<Input, Answer>(
  write: Writer<Input, Answer>,
  onSuccess: (answer: Answer) => void,
): DraftWrite<Input> {
  const [unreadable, setUnreadable] = useState<DeskError | null>(null);
  return {
    pending: write.isPending,
    error: unreadable ?? write.error,
    send: (readDraft) => {
      try {
        write.mutate(readDraft(), { onSuccess });
        setUnreadable(null);
      } catch (error) {
        if (!isDeskError(error)) throw error;
        setUnreadable(error);
      }
    },
  };
}
