import { validate } from '../contracts/error';
import { operations, type Operation, type Output, type Parsed, type Route } from '../contracts/operations';
import { authenticate, type SignedIn } from '../services/access/identify';
import { readJson } from './body';
import { refuseCrossSiteWrite } from './cross-site';
import { errorResponse } from './error-response';
import { jsonResponse } from './json-response';
import { keyedRequest } from './keyed-request';
import { admittedTo } from './token-limit';

type Given<R extends Route> = (typeof operations)[R] extends { longBody: true } ? Omit<Parsed<R>, 'body'> : Parsed<R>;

type Context<R extends Route> = Given<R> & {
  actor: (typeof operations)[R] extends { open: true } ? undefined : SignedIn;
  request: Request;
};

type Handler<R extends Route> = (context: Context<R>) => Promise<Output<R> | Response> | Output<R> | Response;

export type RouteHandler = (request: Request, segment: { params: Promise<unknown> }) => Promise<Response>;

/** An empty value, as in `?from=&to=`, is the same as none. `_` is the customary way to get past a cache. */
function queryOf(request: Request): Record<string, string> {
  return Object.fromEntries(
    [...new URL(request.url).searchParams].filter(([name, value]) => value !== '' && name !== '_'),
  );
}

/** Authenticates, validates against the route's contract, runs the use case and maps its errors. */
export function endpoint<R extends Route>(route: R, run: Handler<R>): RouteHandler {
  const operation: Operation = operations[route];
  return async (request, segment) => {
    try {
      refuseCrossSiteWrite(request);
      const actor = operation.open ? undefined : admittedTo(route, await authenticate(request.headers));
      const input = {
        params: operation.params && validate(operation.params, await segment.params),
        query: operation.query && validate(operation.query, queryOf(request)),
        body: operation.body && !operation.longBody ? validate(operation.body, await readJson(request)) : undefined,
      };
      const keyed = await keyedRequest(route, request.headers, input);
      const context = { request, actor: keyed ? { ...actor, keyed } : actor, ...input };
      const answer = await run(context as unknown as Context<R>);
      return answer instanceof Response ? answer : jsonResponse(answer as object, operation.status);
    } catch (error) {
      return errorResponse(error, request);
    }
  };
}
