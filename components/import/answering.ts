import { ANY } from '@/lib/domain/fills/by-name';
import {
  filledIn,
  likelyChoice,
  supposedChoice,
  withAnswer,
  type Answer,
  type Choice,
  type Question,
} from '@/lib/domain/questions';
import type { Choices } from './preview';

/** These decide which table is read, so answers about its columns do not outlive them. */
const CHOOSES_TABLE: readonly Question['option'][] = ['sheet', 'encoding'];

function partsOf(answer: Answer): [option: keyof Answer, key: string | undefined, value: unknown][] {
  return (Object.entries(answer) as [keyof Answer, unknown][]).flatMap(([option, value]): ReturnType<typeof partsOf> =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).map(([key, each]) => [option, key, each])
      : [[option, undefined, value]],
  );
}

/** A number as the API takes it. With commas, 1,000 could be one or a thousand. */
export function isNumeral(typed: string): boolean {
  return /^-?\d+(\.\d+)?$/.test(typed);
}

/** Undefined until what is typed in the question's blank is a number. */
export function typedChoice(question: Question, typed: string): Choice | undefined {
  return question.blank && isNumeral(typed)
    ? { label: question.blank.label, answer: filledIn(question, typed) }
    : undefined;
}

/** What some options hold for a question's blank. */
export function typedIn(options: Choices | Answer, { option, blank }: Question): string {
  return (blank && (options[option] as Record<string, string> | undefined)?.[blank.key]) ?? '';
}

/** The choice that the options in force amount to. */
export function chosenIn(choices: Choices, question: Question): Choice | undefined {
  const given = partsOf(choices).map((part) => JSON.stringify(part));
  const listed = question.choices.find(({ answer }) =>
    partsOf(answer).every((part) => given.includes(JSON.stringify(part))),
  );
  return listed ?? typedChoice(question, typedIn(choices, question));
}

/** The options with one answer in place of another. */
export function changeAnswer(choices: Choices, question: Question, choice: Choice): Choices {
  const rest: Record<string, unknown> = { ...choices };
  for (const [option, key] of partsOf(chosenIn(choices, question)?.answer ?? {})) {
    const others = key === undefined ? [] : Object.entries(rest[option] ?? {}).filter(([name]) => name !== key);
    rest[option] = others.length > 0 ? Object.fromEntries(others) : undefined;
  }
  const outdated = CHOOSES_TABLE.includes(question.option) && {
    mapping: undefined,
    rows: undefined,
    outcomes: undefined,
  };
  return withAnswer({ ...rest, ...outdated }, choice.answer);
}

/** What has been picked so far, by the question's text. Undefined while a blank holds no number. */
export type Made = Record<string, Choice | undefined>;

/** Each question's own pick. Failing that, a pick made for every contract at once, or else the likely choice. */
export function picksOf(questions: readonly Question[], made: Made): Map<Question, Choice> {
  const forAll = questions
    .flatMap(({ text }) => made[text] ?? [])
    .filter(({ answer }) => partsOf(answer).some(([, key]) => key === ANY));
  const picks = new Map<Question, Choice>();
  for (const question of questions) {
    const own = made[question.text];
    const offered = (among: readonly Choice[]): Choice | undefined =>
      question.choices.find(({ label }) => among.some((each) => each.label === label));
    const picked = question.text in made ? own && (offered([own]) ?? own) : (offered(forAll) ?? likelyChoice(question));
    if (picked) picks.set(question, picked);
  }
  return picks;
}

/** The later questions were about the likely table, so they go unanswered if another is picked. */
export function answerAll(choices: Choices, picks: ReadonlyMap<Question, Choice>): Choices {
  let answered = choices;
  for (const [question, choice] of picks) {
    answered = withAnswer(answered, choice.answer);
    if (CHOOSES_TABLE.includes(question.option) && choice !== supposedChoice(question)) break;
  }
  return answered;
}
