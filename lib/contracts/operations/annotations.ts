import type { Operation } from './operation';

export const annotationOperations = {} as const satisfies Record<string, Operation>;
