import type { ErrorBody } from '../../contracts/error';
import type { Input, Output, Route } from '../../contracts/operations';
import { DeskError } from '../../domain/errors';
import { LOCK_WAIT_MS } from '../../domain/time/waits';
import { noteServerTime } from './server-clock';
import { shownPersonHeaders } from './shown-person';

const ANSWER_WAIT_MS = 30_000;

interface Parts {
  params?: Record<string, unknown>;
  query?: Record<string, unknown>;
  body?: unknown;
}

export interface RequestOptions {
  idempotencyKey?: string;
  signal?: AbortSignal;
  /** The body, for a route that takes a file. */
  file?: Blob;
}

/** The address of a route, for `fetch` or a download link. */
export function urlOf<R extends Route>(route: R, input: Omit<Input<R>, 'body'>): string {
  const { params = {}, query = {} } = input as Parts;
  const path = route
    .slice(route.indexOf('/'))
    .replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(String(params[name])));
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null && value !== '');
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return search ? `${path}?${search}` : path;
}

/** Calls the API. Every failure, a lost connection included, is a DeskError with a message fit to show. */
export async function api<R extends Route>(
  route: R,
  input: Input<R>,
  options: RequestOptions = {},
): Promise<Output<R>> {
  const { body } = input as Parts;
  const headers = new Headers(shownPersonHeaders());
  if (body !== undefined) headers.set('content-type', 'application/json');
  if (options.idempotencyKey) headers.set('idempotency-key', options.idempotencyKey);
  const method = route.slice(0, route.indexOf(' '));
  const overdue = AbortSignal.timeout(ANSWER_WAIT_MS + (method === 'GET' ? 0 : LOCK_WAIT_MS));
  const askedAt = Date.now();
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(urlOf(route, input), {
      method,
      headers,
      body: options.file ?? JSON.stringify(body),
      signal: options.signal ? AbortSignal.any([options.signal, overdue]) : overdue,
    });
    noteServerTime(response, askedAt);
    answer = await response.json();
  } catch (cause) {
    const problem = overdue.aborted ? 'did not answer in time' : 'cannot be reached';
    throw new DeskError('unavailable', `Edgebook ${problem}. Check the connection and try again.`, { cause });
  }
  if (response.ok) return answer as Output<R>;
  const { code, message, field, details } = (answer as ErrorBody).error;
  throw new DeskError(code, message, { field, details });
}
