import type { z } from 'zod';
import { accessOperations } from './access';
import { alertOperations } from './alerts';
import { annotationOperations } from './annotations';
import { breakdownOperations } from './breakdowns';
import { decisionOperations } from './decisions';
import { deliveryOperations } from './deliveries';
import { deskOperations } from './desk';
import { familyOperations } from './families';
import { fillOperations } from './fills';
import { importOperations } from './imports';
import { reviewOperations } from './reviews';
import { sizingOperations } from './sizing';
import { standingOperations } from './standings';
import { strategyOperations } from './strategies';
import { totalOperations } from './totals';
import { tradeOperations } from './trades';
import { workbenchOperations } from './workbench';

export type { Operation } from './operation';

/** The whole API. Route handlers, the browser's client and the OpenAPI document are all typed from it. */
export const operations = {
  ...standingOperations,
  ...strategyOperations,
  ...breakdownOperations,
  ...familyOperations,
  ...tradeOperations,
  ...annotationOperations,
  ...totalOperations,
  ...sizingOperations,
  ...reviewOperations,
  ...decisionOperations,
  ...alertOperations,
  ...deliveryOperations,
  ...importOperations,
  ...fillOperations,
  ...workbenchOperations,
  ...deskOperations,
  ...accessOperations,
};

export type Route = keyof typeof operations;

/** Every write honours Idempotency-Key but those of signing in, whose passwords and cookies must never be stored. */
export function takesKey(route: Route): boolean {
  return !route.startsWith('GET ') && !route.includes(' /api/v1/session');
}

type Part = 'params' | 'query' | 'body';
type Schemas<R extends Route> = (typeof operations)[R];

/** What a caller sends. */
export type Input<R extends Route> = { [P in keyof Schemas<R> & Part]: z.input<Schemas<R>[P]> };
/** What a handler receives. */
export type Parsed<R extends Route> = { [P in keyof Schemas<R> & Part]: z.output<Schemas<R>[P]> };
export type Output<R extends Route> = z.output<Schemas<R>['response']>;
