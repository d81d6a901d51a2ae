import type { Operation } from './operation';

export const breakdownOperations = {} as const satisfies Record<string, Operation>;
