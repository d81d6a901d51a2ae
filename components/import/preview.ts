import { refusalIn } from '@/lib/client/api/file-refusal';
import type { ImportOptions, ImportRefusal, ImportReport } from '@/lib/contracts/imports';
import type { DeskError } from '@/lib/domain/errors';

export type Choices = Partial<Omit<ImportOptions, 'dryRun'>>;

/** The server's answer to one set of choices. */
export interface Preview extends Pick<ImportRefusal, 'layout' | 'words'> {
  choices?: Choices;
  report?: ImportReport;
  error?: DeskError;
  /** Every option that a question has named so far. */
  asked: readonly string[];
  usesZone?: boolean;
}

/** What the controls for a file's options share. */
export interface Choosing {
  preview: Preview;
  choices: Choices;
  choose: (change: Choices) => void;
}

const QUESTIONS = ['dateOrder', 'decimalMark', 'mapping', 'outcomes', 'strategy', 'lookAlikes'];

/** Whether the user can get past the error from this screen. */
export function isQuestion(error: DeskError): boolean {
  return QUESTIONS.includes(error.field ?? '') || refusalIn(error).badRows !== undefined;
}

/** An answered question is not asked again, so what it brought is carried over to keep the answer changeable. */
export function nextPreview(last: Preview, choices: Choices, answer: Pick<Preview, 'report' | 'error'>): Preview {
  const { report, error } = answer;
  const used = report && Object.entries(report.outcomes).map(([word, meaning]) => ({ word, meaning }));
  const { layout = report?.layout ?? last.layout, words = used ?? last.words } = refusalIn(error);
  const asked = error?.field ? [...last.asked, error.field] : last.asked;
  return { choices, report, error, layout, words, asked, usesZone: report ? report.timezone !== null : last.usesZone };
}
