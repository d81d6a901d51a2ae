import { COLUMN_LABELS, type ColumnRole } from '../../domain/import';

/**
 * How a message names a role: for scripts by its name, with any explanation in brackets, and on screen by its label.
 */
export type Naming = (role: ColumnRole, gloss?: string) => string;
export const byName: Naming = (role, gloss) => (gloss ? `${role} (${gloss})` : role);
export const byLabel: Naming = (role) => `“${COLUMN_LABELS[role]}”`;
