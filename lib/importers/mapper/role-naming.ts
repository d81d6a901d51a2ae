import { COLUMN_LABELS, type ColumnRole } from '../../domain/import';

/** Scripts know a role by its name, which may need a gloss, and screens by its label. */
export type Naming = (role: ColumnRole, gloss?: string) => string;
export const byName: Naming = (role, gloss) => (gloss ? `${role} (${gloss})` : role);
export const byLabel: Naming = (role) => `“${COLUMN_LABELS[role]}”`;
