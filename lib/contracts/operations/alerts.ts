import type { Operation } from './operation';

export const alertOperations = {} as const satisfies Record<string, Operation>;
