import type { ColumnRole } from '../../domain/import';
import type { Column } from '../header';

export type ColumnsByRole = Partial<Record<ColumnRole, Column[]>>;
/** The first column of each role. */
export type ColumnByRole = Partial<Record<ColumnRole, Column>>;
