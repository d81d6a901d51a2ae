import type { Format } from '../format';

/** Tried in order, before the column mapper. */
export const FORMATS: readonly Format[] = [];
