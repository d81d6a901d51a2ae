import { fileURLToPath } from 'node:url';
import type { Input, Output, Route } from '../../lib/contracts/operations';
import { MACHINE_OWNER, type Role } from '../../lib/domain/permissions';
import type { RouteHandler } from '../../lib/http/endpoint';
import { addPerson } from '../../lib/services/access/people';
import { createToken } from '../../lib/services/access/tokens';

const HOST = 'desk.example.com';
export const PASSWORD = 'a long enough password';

/** Unchecked, so that a test can send what the contract forbids. */
export interface Sent {
  params?: object;
  query?: object;
  body?: unknown;
  /** Sent as it is, in place of `body`. */
  raw?: BodyInit;
  headers?: Record<string, string>;
}

/** Finds a handler where Next would. */
async function handlerOf(route: Route): Promise<RouteHandler> {
  const [method, path] = route.split(' ');
  const file = fileURLToPath(new URL(`../../app${path.replace(/\{(\w+)\}/g, '[$1]')}/route.ts`, import.meta.url));
  return (await import(file))[method];
}

function asText(values: object = {}) {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
}

/** Calls the route handlers in this process, sending the same credentials each time. */
export function caller(credentials: Record<string, string> = {}) {
  async function request(route: Route, sent: Sent = {}) {
    const [method, pattern] = route.split(' ');
    const params = asText(sent.params);
    const path = pattern.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(params[name]));
    const url = `http://${HOST}${path}?${new URLSearchParams(asText(sent.query))}`;
    const headers = { host: HOST, ...credentials, ...sent.headers };
    const body = sent.raw ?? JSON.stringify(sent.body);
    const handler = await handlerOf(route);
    return handler(new Request(url, { method, headers, body }), { params: Promise.resolve(params) });
  }

  /** The status and the JSON, whatever they are. */
  async function send(route: Route, sent?: Sent) {
    const response = await request(route, sent);
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  /** The answer. Throws unless the request succeeds. */
  async function call<R extends Route>(route: R, input?: Partial<Input<R>> & Sent): Promise<Output<R>> {
    const { status, body } = await send(route, input);
    if (status >= 300) throw new Error(`${route}: ${status} ${JSON.stringify(body)}`);
    return body;
  }

  return { request, send, call };
}
export type Caller = ReturnType<typeof caller>;

export const anonymous = caller();

export function linkToken(path: string) {
  return new URLSearchParams(new URL(path, `http://${HOST}`).hash.slice(1)).get('token') ?? '';
}

/** Adds a person to the open desk, and calls the API with their token. */
export async function person(role: Role, name: string = role) {
  const { user, link } = await addPerson(MACHINE_OWNER, { email: `${name}@example.com`, role });
  const { token, id: tokenId } = await createToken(MACHINE_OWNER, user.id, 'Tests');
  return { ...user, token, tokenId, linkToken: linkToken(link.path), ...caller({ authorization: `Bearer ${token}` }) };
}
export type Person = Awaited<ReturnType<typeof person>>;

/** Calls the API with the cookies that an answer set. */
export function browserOf({ headers }: { headers: Headers }) {
  const cookies = headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
  return caller({ cookie: cookies.join('; ') });
}

/** Sets the person's password to `PASSWORD` with their link, which signs them in. */
export async function welcome({ linkToken: token }: Person) {
  return browserOf(await anonymous.send('POST /api/v1/session/welcome', { body: { token, password: PASSWORD } }));
}
