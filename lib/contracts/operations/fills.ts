import type { Operation } from './operation';

export const fillOperations = {} as const satisfies Record<string, Operation>;
