'use client';
import { useId, useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Choice as Radio, panelClass } from '@/components/ui/question';
import { likelyChoice, questionsIn, type Choice, type Question } from '@/lib/domain/questions';
import { answerAll, changeAnswer, chosenIn } from './answering';
import type { Choosing } from './preview';

/** Outcome words have a panel of their own, with a choice for each word. */
function isListed({ option }: Question): boolean {
  return option !== 'outcomes';
}

interface QuestionFieldProps {
  question: Question;
  picked: Choice | undefined;
  onPick: (choice: Choice) => void;
}

function QuestionField({ question, picked, onPick }: QuestionFieldProps): ReactElement {
  const name = useId();
  return (
    <fieldset className="min-w-0 wrap-anywhere">
      <legend className="whitespace-pre-line font-medium">{question.text}</legend>
      <div className="flex flex-wrap gap-x-8">
        {question.choices.map((choice) => (
          <Radio
            key={choice.label}
            type="radio"
            name={name}
            checked={choice === picked}
            onChange={() => onPick(choice)}
          >
            {choice.label} {choice.likely && <span className="text-muted">(likely)</span>}
          </Radio>
        ))}
      </div>
    </fieldset>
  );
}

/** Every open question, with its likely answer ready to be confirmed. */
export function OpenQuestions({ preview, choices, choose }: Choosing): ReactElement | null {
  const [labels, setLabels] = useState<Record<string, string>>({});
  const questions = questionsIn(preview.error).filter(isListed);
  if (questions.length === 0) return null;
  const picks = new Map(
    questions.flatMap((question) => {
      const picked = question.choices.find(({ label }) => label === labels[question.text]) ?? likelyChoice(question);
      return picked ? [[question, picked] as const] : [];
    }),
  );
  return (
    <section aria-label="Questions" className={`${panelClass(true)} flex flex-col gap-3`}>
      {questions.map((question) => (
        <QuestionField
          key={question.text}
          question={question}
          picked={picks.get(question)}
          onPick={({ label }) => setLabels({ ...labels, [question.text]: label })}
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
  if (answered.length === 0) return null;
  return (
    <section aria-label="Your answers" className={`${panelClass(false)} flex flex-col gap-3`}>
      <h3 className="font-semibold">Your answers</h3>
      {answered.map((question) => (
        <QuestionField
          key={question.text}
          question={question}
          picked={chosenIn(choices, question)}
          onPick={(choice) => choose(changeAnswer(choices, question, choice))}
        />
      ))}
    </section>
  );
}
