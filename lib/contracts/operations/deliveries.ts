import type { Operation } from './operation';

export const deliveryOperations = {} as const satisfies Record<string, Operation>;
