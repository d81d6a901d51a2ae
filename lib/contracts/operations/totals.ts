import type { Operation } from './operation';

export const totalOperations = {} as const satisfies Record<string, Operation>;
