import { isFillRole, RESULT_ROLES, type ColumnRole, type Mapping } from '../../domain/import';
import { asking } from '../../domain/questions';
import type { Column, Header } from '../header';
import { nonZero, type Sample } from '../mapper/sample';
import { suggestRoles } from '../mapper/suggest';
import { nameOf } from '../mapper/synonyms';
import { quote } from '../problems';
import { actionOfWord } from './fill-words';
import { isCost, suggestFillRoles } from './suggest-fills';

export type TableKind = 'fills' | 'trades';

/** A row that has both an entry and an exit is no fill. */
const OF_AN_EXIT = /^(avg|average)?(exit|closed?|closing|sell|sold)(price|date|time|at)|^(exit|dateclosed|datesold)$/;
const OF_AN_ENTRY =
  /^(avg|average)?(entry|open(ed|ing)?|buy|bought)(price|date|time|at)|^(entry|dateopened|dateacquired)$/;
/** Fewer rows than this that made nothing are scratches, and not the openings of the rest. */
const LEAST_OPENINGS = 0.1;

/** What a user's mapping says that the rows are, if it says. */
export function kindSaidBy(mapping: Mapping = {}): TableKind | undefined {
  const roles = Object.values(mapping);
  if (roles.some((role) => RESULT_ROLES.includes(role))) return 'trades';
  return roles.some(isFillRole) ? 'fills' : undefined;
}

/** Which rows made nothing but for their fee, as a fill that opens a position does. */
export function madeNothing(result: Column, header: Header, sample: Sample): boolean[] {
  const costs = header.columns.filter(isCost).map((column) => sample.amounts(column));
  return sample.rows.map((_, row) => {
    const pnl = sample.amounts(result)[row] ?? 0;
    const fee = costs.reduce((sum, fees) => sum + Math.abs(fees[row] ?? 0), 0);
    return pnl === 0 || Math.abs(pnl + fee) < 1e-6;
  });
}

/** Whether a table that nothing else recognises lists fills or closed trades. Throws a question where it could be either. */
export function kindOf(header: Header, sample: Sample): TableKind {
  const roles = suggestFillRoles(header, sample);
  const having = (role: ColumnRole): Column | undefined => header.columns[roles.indexOf(role)];
  const [side, quantity] = [having('side'), having('quantity') ?? header.find('Amount')];
  if (!quantity || !header.find(/price|^(px|preis|kurs|precio)$/)) return 'trades';
  const names = header.columns.map(nameOf);
  const [hasEntry, hasExit] = [OF_AN_ENTRY, OF_AN_EXIT].map((pattern) => names.some((name) => pattern.test(name)));
  if (hasEntry || (hasExit && !names.includes('tradeprice'))) return 'trades';

  const asTrades = suggestRoles(header, sample);
  const result = header.columns[asTrades.findIndex((role) => RESULT_ROLES.includes(role))] ?? having('realised_pnl');
  const isSigned = nonZero(sample.amounts(quantity)).some((size) => size < 0);
  if (!result) return side || isSigned || (having('price') && having('symbol')) ? 'fills' : 'trades';

  const actions = side ? sample.values(side).flatMap((word) => actionOfWord(word) ?? []) : [];
  const goesBothWays = isSigned || (actions.some(({ isBuy }) => isBuy) && actions.some(({ isBuy }) => !isBuy));
  const openings = madeNothing(result, header, sample).filter(Boolean).length / sample.rows.length;
  if (asTrades[result.index] === 'outcome' || !goesBothWays || openings < LEAST_OPENINGS) return 'trades';
  const role = asTrades[result.index] === 'gross_pnl' ? 'gross_pnl' : 'pnl';
  const text = `${quote(result.name)} shows nothing made on some rows, as it would for fills that open a position. What is each row?`;
  const choices = [
    {
      label: 'A fill: match them into trades',
      answer: { mapping: { [result.name]: 'realised_pnl' } },
      likely: openings >= 0.25,
    },
    { label: 'A closed trade', answer: { mapping: { [result.name]: role } }, likely: openings < 0.25 },
  ] as const;
  throw asking([{ option: 'mapping', text, choices: [...choices] }]);
}
