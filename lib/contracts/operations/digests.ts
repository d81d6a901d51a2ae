import type { Operation } from './operation';

export const digestOperations = {} as const satisfies Record<string, Operation>;
