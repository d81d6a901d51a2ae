import { refusalIn } from '@/lib/client/api/file-refusal';
import type { ImportOptions, ImportRefusal, ImportReport } from '@/lib/contracts/imports';
import type { DeskError } from '@/lib/domain/errors';
import { questionsIn, type Question } from '@/lib/domain/questions';

export type Choices = Partial<Omit<ImportOptions, 'dryRun'>>;

/** The server's answer to one set of choices. */
export interface Preview extends Pick<ImportRefusal, 'layout' | 'words'> {
  choices?: Choices;
  report?: ImportReport;
  error?: DeskError;
  /** Every question so far, answered or not. */
  questions: readonly Question[];
  /** What the latest report assumed. Null where it had no need to. */
  assumed?: Pick<ImportReport, 'timezone' | 'currencyAssumed'>;
  /** What the latest report offered, which stays on show while an answer to it is refused. */
  offered?: Pick<ImportReport, 'split' | 'splits' | 'withoutFees' | 'fills'>;
}

/** What the controls for a file's options share. */
export interface Choosing {
  preview: Preview;
  choices: Choices;
  choose: (change: Choices) => void;
}

const FIELDS_ON_SCREEN = ['mapping', 'strategy', 'currency', 'family', 'splitBy', 'redirect'];

/** Whether the user can get past the error from this screen. */
export function isQuestion(error: DeskError): boolean {
  const { questions, badRows } = refusalIn(error);
  return FIELDS_ON_SCREEN.includes(error.field ?? '') || (questions ?? badRows) !== undefined;
}

/** An answered question is not asked again, so what it brought is carried over to keep the answer changeable. */
export function nextPreview(last: Preview, choices: Choices, answer: Pick<Preview, 'report' | 'error'>): Preview {
  const { report, error } = answer;
  const used = report && Object.entries(report.outcomes).map(([word, meaning]) => ({ word, meaning }));
  const { layout = report ? (report.layout ?? undefined) : last.layout, words = used ?? last.words } = refusalIn(error);
  const questions = new Map([...last.questions, ...questionsIn(error)].map((question) => [question.text, question]));
  return {
    choices,
    report,
    error,
    layout,
    words,
    questions: [...questions.values()],
    assumed: report ?? last.assumed,
    offered: report ?? last.offered,
  };
}
