import type { ReactElement } from 'react';
import { inPlainWords } from './import-wording';
import type { Choosing } from './preview';
import { Choice, Question } from './question';

export const STYLES = {
  dateOrder: {
    title: 'How are dates written?',
    ways: [
      { value: 'dmy', label: 'Day first', example: '03/04/2025 is 3 April' },
      { value: 'mdy', label: 'Month first', example: '03/04/2025 is 4 March' },
    ],
  },
  decimalMark: {
    title: 'How are numbers written?',
    ways: [
      { value: 'point', label: 'Decimal point', example: '1,250 is over a thousand, and 1.250 is one and a quarter' },
      { value: 'comma', label: 'Decimal comma', example: '1.250 is over a thousand, and 1,250 is one and a quarter' },
    ],
  },
};

export function StyleQuestion(props: Choosing & { option: keyof typeof STYLES }): ReactElement | null {
  const { option, preview, choices, choose } = props;
  const { error, report, asked } = preview;
  const chosen = choices[option] ?? (option === 'dateOrder' ? report?.dateOrder : undefined);
  if (!chosen && !asked.includes(option)) return null;
  const { title, ways } = STYLES[option];
  return (
    <Question title={title} why={error?.field === option ? inPlainWords(error) : undefined}>
      <div className="flex flex-wrap gap-x-8">
        {ways.map(({ value, label, example }) => (
          <Choice
            key={value}
            type="radio"
            name={option}
            checked={chosen === value}
            onChange={() => choose({ [option]: value })}
          >
            {label} <span className="text-muted">({example})</span>
          </Choice>
        ))}
      </div>
    </Question>
  );
}
