import type { ColumnRole, Mapping } from '../../domain/import';
import { formatList } from '../../domain/wording/format';
import type { Column, Header } from '../header';
import { quote } from '../problems';
import type { Sample } from './sample';

export type ColumnsByRole = Partial<Record<ColumnRole, Column[]>>;
/** The first column of each role. */
export type ColumnByRole = Partial<Record<ColumnRole, Column>>;

/** A table whose columns have their roles, as the checks on it see it. */
export interface MappedTable {
  header: Header;
  sample: Sample;
  by: ColumnsByRole;
  /** The columns whose role the user has chosen. Nothing more is asked about them. */
  said: ReadonlySet<Column>;
  /** Not set aside by the user, and imported at most as tags. Each must be harmless, or be asked about. */
  spare: readonly Column[];
}

export function mappingOf(columns: readonly Column[], roleOf: ColumnRole | ((column: Column) => ColumnRole)): Mapping {
  return Object.fromEntries(
    columns.map((column) => [column.name, typeof roleOf === 'string' ? roleOf : roleOf(column)]),
  );
}

export function namesOf(columns: readonly Column[]): string {
  return formatList(columns.map(({ name }) => quote(name)));
}
