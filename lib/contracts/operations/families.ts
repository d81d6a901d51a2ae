import type { Operation } from './operation';

export const familyOperations = {} as const satisfies Record<string, Operation>;
