'use client';
import { useId, useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useFolded } from '@/components/ui/folded-list';
import { Choice as Radio, panelClass } from '@/components/ui/question';
import { questionsIn, type Choice, type Question } from '@/lib/domain/questions';
import { answerAll, changeAnswer, chosenIn, picksOf, typedChoice, typedIn, type Made } from './answering';
import { NumberField } from './number-field';
import type { Choosing } from './preview';

const FIRST_ANSWERS = 4;

/** Outcome words have a panel of their own, with a choice for each word. */
function isListed({ option }: Question): boolean {
  return option !== 'outcomes';
}

/** Under choices, a plain label would read as a further thing to fill in. */
function asAlternative(label: string): string {
  return `Or ${label.charAt(0).toLowerCase()}${label.slice(1)}`;
}

interface QuestionFieldProps {
  question: Question;
  picked: Choice | undefined;
  /** Undefined while its blank holds no number. */
  onPick: (choice: Choice | undefined) => void;
}

function QuestionField({ question, picked, onPick }: QuestionFieldProps): ReactElement {
  const name = useId();
  const [typed, setTyped] = useState(
    picked && !question.choices.includes(picked) ? typedIn(picked.answer, question) : '',
  );
  return (
    <fieldset className="min-w-0 wrap-anywhere">
      <legend className="whitespace-pre-line font-medium">{question.text}</legend>
      <div className="flex flex-wrap gap-x-8">
        {question.choices.map((choice) => (
          <Radio
            key={choice.label}
            type="radio"
            name={name}
            checked={choice.label === picked?.label}
            onChange={() => {
              setTyped('');
              onPick(choice);
            }}
          >
            {choice.label} {choice.likely && <span className="text-muted">(likely)</span>}
          </Radio>
        ))}
      </div>
      {question.blank && (
        <NumberField
          label={question.choices.length > 0 ? asAlternative(question.blank.label) : question.blank.label}
          className="mt-1 [&_input]:max-w-40"
          value={typed}
          onType={(text) => {
            setTyped(text);
            onPick(typedChoice(question, text));
          }}
        />
      )}
    </fieldset>
  );
}

/** Every open question, with its likely answer ready to be confirmed. */
export function OpenQuestions({ preview, choices, choose }: Choosing): ReactElement | null {
  const [made, setMade] = useState<Made>({});
  const questions = questionsIn(preview.error).filter(isListed);
  if (questions.length === 0) return null;
  const picks = picksOf(questions, made);
  return (
    <section aria-label="Questions" className={`${panelClass(true)} flex flex-col gap-5`}>
      {questions.map((question) => (
        <QuestionField
          key={question.text}
          question={question}
          picked={picks.get(question)}
          onPick={(choice) => setMade({ ...made, [question.text]: choice })}
        />
      ))}
      <Button
        tone="primary"
        className="self-start"
        disabled={picks.size < questions.length}
        onClick={() => choose(answerAll(choices, picks))}
      >
        {questions.length > 1 ? 'Use these answers' : 'Use this answer'}
      </Button>
    </section>
  );
}

/** An answer stays on show, and a change to it takes effect at once. */
export function GivenAnswers({ preview, choices, choose }: Choosing): ReactElement | null {
  const open = questionsIn(preview.error).map(({ text }) => text);
  const answered = preview.questions.filter(
    (question) => isListed(question) && !open.includes(question.text) && chosenIn(choices, question),
  );
  const { shown, footer } = useFolded(answered, FIRST_ANSWERS);
  if (answered.length === 0) return null;
  return (
    <section aria-label="Your answers" className={`${panelClass(false)} flex flex-col gap-5`}>
      <h3 className="-mb-3 font-semibold">Your answers</h3>
      {shown.map((question) => (
        <QuestionField
          key={question.text}
          question={question}
          picked={chosenIn(choices, question)}
          onPick={(choice) => choice && choose(changeAnswer(choices, question, choice))}
        />
      ))}
      {footer && <div className="-mb-2 *:px-0">{footer}</div>}
    </section>
  );
}
