import { operations } from '../contracts/operations';
import { DeskError } from '../domain/errors';
import type { RouteHandler } from '../http/endpoint';
import { errorResponse } from '../http/error-response';

const ROUTES = Object.keys(operations).map((route) => {
  const [method = '', path = ''] = route.split(' ');
  return { method, path, pattern: new RegExp(`^${path.replaceAll('.', '\\.').replace(/\{\w+\}/g, '[^/]+')}$`) };
});

const API_METHODS = new Set(ROUTES.map(({ method }) => method));

function methodsAt(path: string): string[] {
  const exact = ROUTES.filter((route) => route.path === path);
  return (exact.length > 0 ? exact : ROUTES.filter(({ pattern }) => pattern.test(path))).map(({ method }) => method);
}

/** Refuses a method that a route does not take, which Next would do with an empty answer. */
export function wrongMethodRefusal(method: string, path: string): RouteHandler | undefined {
  if (!API_METHODS.has(method)) return undefined;
  const allowed = methodsAt(path);
  if (allowed.length === 0 || allowed.includes(method)) return undefined;
  const message = `This path takes ${allowed.join(' or ')}, not ${method}. /api/v1/openapi.json lists the routes.`;
  return async (request) => {
    const response = errorResponse(new DeskError('wrong_method', message), request);
    response.headers.set('allow', allowed.join(', '));
    return response;
  };
}
