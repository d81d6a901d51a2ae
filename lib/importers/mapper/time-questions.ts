import type { Question } from '../../domain/questions';
import type { Column } from '../header';
import { quote } from '../problems';
import { mappingOf, namesOf, type MappedTable } from './columns-by-role';
import { DURATION, ENTRY, EXIT, LATER_EVENT } from './hints';
import { mostly } from './sample';
import { nameOf } from './synonyms';

function isLater(column: Column, than: Column, { sample }: MappedTable): boolean {
  return sample.timePairs(column, than).some(([x, y]) => x > y);
}

/** Columns that could be the close time, the likeliest first. */
export function mayBeCloses(table: MappedTable): Column[] {
  const dates = table.spare.filter((column) => table.sample.areDates(column));
  const isLast = (column: Column): boolean =>
    !LATER_EVENT.test(nameOf(column)) &&
    !dates.some((other) => !LATER_EVENT.test(nameOf(other)) && isLater(other, column, table));
  const likeliest = dates.find(isLast);
  return likeliest ? [likeliest, ...dates.filter((column) => column !== likeliest)] : dates;
}

function closeElsewhere(table: MappedTable, closed: Column): Question | undefined {
  if (table.said.has(closed) || EXIT.test(nameOf(closed))) return undefined;
  const others = mayBeCloses(table).filter(
    (column) => !LATER_EVENT.test(nameOf(column)) && (EXIT.test(nameOf(column)) || isLater(column, closed, table)),
  );
  if (others.length === 0) return undefined;
  const choices = others.map((column, index) => {
    const isNeverEarlier = !isLater(closed, column, table);
    const demoted = isNeverEarlier && !table.by.opened_at ? 'opened_at' : 'ignore';
    return {
      label: quote(column.name),
      answer: { mapping: { [column.name]: 'closed_at', [closed.name]: demoted } as const },
      likely: index === 0 && isNeverEarlier,
    };
  });
  const stays = { label: quote(closed.name), answer: { mapping: mappingOf([closed], 'closed_at') } };
  return {
    option: 'mapping',
    text: `${namesOf([closed, ...others])} could each be when a trade closed. Which is?`,
    choices: [...choices, { ...stays, likely: !choices[0]?.likely }],
  };
}

function clockElsewhere({ by, spare, sample }: MappedTable, closed: Column): Question | undefined {
  const hasClock = mostly(sample.values(closed), (value) => /\d:\d\d/.test(value) && !/[T ]0?0:00(:00)?$/.test(value));
  if (by.close_clock || hasClock) return undefined;
  const clocks = spare.filter(
    (column) => sample.areClocks(column) && !DURATION.test(nameOf(column)) && !ENTRY.test(nameOf(column)),
  );
  if (clocks.length === 0) return undefined;
  const choices = clocks.map((column) => ({
    label: quote(column.name),
    answer: { mapping: mappingOf([column], 'close_clock') },
    likely: column === clocks.at(-1),
  }));
  return {
    option: 'mapping',
    text: `${quote(closed.name)} has no time of day. Which column gives the time of the close?`,
    choices: [...choices, { label: 'None', answer: { mapping: mappingOf(clocks, 'ignore') } }],
  };
}

/** Accounts for every column of dates or times that could change when a trade closed. */
export function timeQuestions(table: MappedTable): Question[] {
  const [closed] = table.by.closed_at ?? [];
  const question = closed && (closeElsewhere(table, closed) ?? clockElsewhere(table, closed));
  return question ? [question] : [];
}
