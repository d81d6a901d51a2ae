import type { ReactElement } from 'react';
import { Notice } from '@/components/ui/notice';
import { TryAgain } from '@/components/ui/states';
import { questionsIn } from '@/lib/domain/questions';
import { describeImport, describeRefusal } from './import-wording';
import { isQuestion, type Preview } from './preview';

interface PreviewLeadProps {
  preview: Preview;
  unnamed: boolean;
  onRetry: () => void;
}

/** The first thing read: what would happen, that there is a question, or why the file is refused. */
export function PreviewLead({ preview: { report, error }, unnamed, onRetry }: PreviewLeadProps): ReactElement | null {
  if (error?.field === 'file' && !isQuestion(error)) return <Notice tone="loss">{describeRefusal(error)}</Notice>;
  if (error && !isQuestion(error)) {
    return (
      <Notice tone="loss">
        {error.message} <TryAgain onClick={onRetry} />
      </Notice>
    );
  }
  if (!report && !error) return null;
  return (
    <p role="status" className="text-base font-medium wrap-anywhere">
      {report && !unnamed
        ? describeImport(report, false)
        : `Answer the ${questionsIn(error).length > 1 ? 'questions' : 'question'} below to go on.`}
    </p>
  );
}
