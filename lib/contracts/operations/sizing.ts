import type { Operation } from './operation';

export const sizingOperations = {} as const satisfies Record<string, Operation>;
