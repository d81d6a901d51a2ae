import type { Question } from '../../domain/questions';
import { quote } from '../problems';
import { isCurrency, splitUnit } from '../values/units';
import { mappingOf, namesOf, type MappedTable } from './columns-by-role';
import { mostly } from './sample';

/** Accounts for columns of currency codes, where nothing else says what the P&L is in. */
export function currencyQuestions({ by, spare, sample }: MappedTable): Question[] {
  const [result] = by.pnl ?? by.gross_pnl ?? [];
  if (!result || by.currency || splitUnit(result.name).unit) return [];
  const columns = spare.filter((column) =>
    mostly(sample.values(column), (value) => /^[A-Z]{2}[A-Za-z]+$/.test(value) && isCurrency(value), 0.9),
  );
  if (columns.length === 0) return [];
  const choices = columns.map((column) => ({
    label: quote(column.name),
    answer: { mapping: mappingOf([column], 'currency') },
    likely: columns.length === 1,
  }));
  return [
    {
      option: 'mapping',
      text: `${namesOf(columns)} may give the currency of ${quote(result.name)}. Which column does?`,
      choices: [...choices, { label: 'None', answer: { mapping: mappingOf(columns, 'ignore') } }],
    },
  ];
}
