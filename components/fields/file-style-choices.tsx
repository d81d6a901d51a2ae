import type { ReactElement } from 'react';
import { Choice } from '@/components/ui/question';

export const FILE_STYLES = {
  dateOrder: {
    title: 'How are dates written?',
    ways: [
      { value: 'dmy', label: 'Day first', example: '03/04/2025 is 3 April' },
      { value: 'mdy', label: 'Month first', example: '03/04/2025 is 4 March' },
      { value: 'ymd', label: 'Year first', example: '25-03-04 is 4 March 2025' },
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

interface FileStyleChoicesProps {
  option: keyof typeof FILE_STYLES;
  chosen: string | null | undefined;
  required?: boolean;
  onChoose: (way: string) => void;
}

/** The ways that a file may write its dates or its numbers, as radio buttons. */
export function FileStyleChoices({ option, chosen, required, onChoose }: FileStyleChoicesProps): ReactElement[] {
  return FILE_STYLES[option].ways.map(({ value, label, example }) => (
    <Choice
      key={value}
      required={required}
      type="radio"
      name={option}
      checked={chosen === value}
      onChange={() => onChoose(value)}
    >
      {label} <span className="text-muted">({example})</span>
    </Choice>
  ));
}
