import { invalid, isDeskError, type DeskError } from './errors';
import type { DateOrder, DecimalStyle, Grouping, Mapping, OutcomeWords, RowKinds, RowOrder, Split } from './import';
import type { Stage } from './ledger/trade';
import { plural } from './wording/format';

/** The import options that answer a question, by their names in the API. */
export interface Answer {
  strategy?: string;
  redirect?: Record<string, string>;
  stage?: Stage;
  timezone?: string;
  sheet?: string;
  encoding?: string;
  dateOrder?: DateOrder;
  decimalMark?: DecimalStyle;
  mapping?: Mapping;
  outcomes?: OutcomeWords;
  rows?: RowKinds;
  grouping?: Grouping;
  splitBy?: Split;
  rowOrder?: RowOrder;
  pointValue?: Record<string, string>;
  feeRate?: Record<string, string>;
  heldBefore?: Record<string, string>;
  expiredAt?: Record<string, string>;
  lookAlikes?: 'skip' | 'add';
  newAmounts?: 'correct' | 'keep' | 'add';
  allowCopies?: boolean;
  applyChanges?: boolean;
  acceptTotal?: boolean;
  acceptPartial?: boolean;
}

export interface Choice {
  label: string;
  answer: Answer;
  /** Marks the one that the file points to, if it points to any. */
  likely?: boolean;
}

/** Something that could change the result, and that the file does not settle. */
export interface Question {
  option: keyof Answer;
  /** Whole sentences, which name no option, so that they suit a screen and a terminal alike. */
  text: string;
  choices: Choice[];
  /** Where the answer may be a number that the user types. It goes under `key` in the question's option. */
  blank?: { key: string; label: string };
}

/** Options that hold an answer for each column or word are added to. Others are replaced. */
export function withAnswer<Options extends Answer>(options: Options, answer: Answer): Options {
  const merged = Object.entries(answer).map(([name, value]: [string, unknown]) => [
    name,
    typeof value === 'object' ? { ...(options[name as keyof Answer] as object), ...value } : value,
  ]);
  return { ...options, ...Object.fromEntries(merged) };
}

export function likelyChoice({ choices }: Question): Choice | undefined {
  return choices.find(({ likely }) => likely);
}

/** What a reading goes on with until the question is answered, so that it can find the later questions. */
export function supposedChoice(question: Question): Choice | undefined {
  return likelyChoice(question) ?? question.choices[0];
}

/** The answer that a number typed in a question's blank amounts to. */
export function filledIn({ option, blank }: Question, typed: string): Answer {
  return blank ? { [option]: { [blank.key]: typed } } : {};
}

/** `spell` writes an answer as the user would give it. */
export function describeQuestions(questions: readonly Question[], spell: (answer: Answer) => string): string {
  const described = questions.map((question) =>
    [
      question.text,
      ...question.choices.map(
        ({ label, answer, likely }) => `  ${label}${likely ? ' (likely)' : ''}: ${spell(answer)}`,
      ),
      ...(question.blank ? [`  ${question.blank.label}: ${spell(filledIn(question, 'NUMBER'))}`] : []),
    ].join('\n'),
  );
  const count = questions.length > 1 ? [`there are ${plural(questions.length, 'question')} to answer.`] : [];
  return [...count, ...described].join('\n');
}

function asQuery(answer: Answer): string {
  return Object.entries(answer)
    .map(([name, value]) => `${name}=${typeof value === 'object' ? JSON.stringify(value) : value}`)
    .join(', ');
}

/** The refusal that asks. `details` is whatever else a screen needs in order to show the questions. */
export function asking(questions: readonly Question[], details: object = {}): DeskError {
  return invalid(questions[0]?.option ?? 'file', describeQuestions(questions, asQuery), { ...details, questions });
}

export function questionsIn(error: unknown): Question[] {
  return (isDeskError(error) && (error.details as { questions?: Question[] } | undefined)?.questions) || [];
}
