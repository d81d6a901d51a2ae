import { afterAll, expect, onTestFinished } from 'vitest';
import { withDesk } from '../../lib/cli/with-desk';
import { MACHINE_OWNER } from '../../lib/domain/permissions';
import { verifyTallies } from '../../lib/services/ledger/verify';
import { linkToken, PASSWORD, person } from '../support/api';
import { apiClient, startServer } from '../support/processes';
import { dropDatabases, freshDatabaseUrl } from '../support/scratch-databases';

afterAll(dropDatabases);

export const STRATEGY = 'Breakout';
export { PASSWORD };

type Credentials = Record<string, string>;
export const bearer = (token: string) => ({ authorization: `Bearer ${token}` });

/** A server that ends with the test, whatever happens. */
export async function serve(databaseUrl: string, env = {}) {
  const server = await startServer(databaseUrl, { env });
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}
type Server = Awaited<ReturnType<typeof serve>>;

/** A served desk with a head and one strategy. */
export async function openDesk({ url = '', env = {} } = {}) {
  url ||= await freshDatabaseUrl();
  // In this process, since each run of the command line costs a start-up.
  const { token, linkToken: secret } = await withDesk(() => person('head'), url);
  const server = await serve(url, env);
  const api = apiClient(server.url, token);
  await api('POST', '/strategies', { name: STRATEGY });
  return { url, token, server, api, head: bearer(token), link: `/welcome#token=${secret}` };
}

/** The status, headers and text, whatever they are. */
export async function send(server: Server, route: string, headers: Credentials = {}, body?: unknown) {
  const [method, path] = route.split(' ');
  const response = await fetch(server.url + path, { method, headers, body: JSON.stringify(body), redirect: 'manual' });
  return { status: response.status, headers: response.headers, text: await response.text() };
}
type Answer = Awaited<ReturnType<typeof send>>;

export function logWin(server: Server, headers: Credentials, externalId?: string) {
  return send(server, 'POST /api/v1/trades', headers, { strategy: STRATEGY, pnl: '1', externalId });
}

/** Sets a password with a one-time link, and returns the cookie that signs the browser in. */
export async function followLink(server: Server, link: string, password = PASSWORD) {
  const token = linkToken(link);
  const { status, headers } = await send(server, 'POST /api/v1/session/welcome', {}, { token, password });
  expect(status).toBe(200);
  return {
    cookie: headers
      .getSetCookie()
      .map((cookie) => cookie.split(';')[0])
      .join('; '),
  };
}

/** Opens a live stream, and resolves once its first event has come. */
export async function listen(server: Server, headers: Credentials) {
  const response = await fetch(`${server.url}/api/v1/live`, { headers });
  expect(response.status).toBe(200);
  const stream = { version: -1, open: true };
  const write = (text: string) => {
    for (const [, version] of text.matchAll(/data: (\d+)/g)) stream.version = Number(version);
  };
  const ended = () => (stream.open = false);
  response.body!.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write })).then(ended, ended);
  await expect.poll(() => stream.version).toBeGreaterThanOrEqual(0);
  return stream;
}

/** Logs trades on several connections until stopped, noting which were acknowledged and what else was answered. */
export function keepWriting(server: Server, headers: Credentials, prefix: string) {
  const acknowledged: string[] = [];
  const refusals: Answer[] = [];
  let sent = 0;
  let stopped = false;
  const writers = Array.from({ length: 8 }, async () => {
    while (!stopped && sent < 50_000) {
      const id = `${prefix}-${sent++}`;
      const answer = await logWin(server, headers, id).catch(() => undefined);
      if (!answer) return;
      if (answer.status === 201) acknowledged.push(id);
      else refusals.push(answer);
    }
  });
  const reach = (more: number, from = acknowledged.length) =>
    expect.poll(() => acknowledged.length, { interval: 7 }).toBeGreaterThanOrEqual(from + more);
  async function stop() {
    stopped = true;
    await Promise.all(writers);
  }
  onTestFinished(stop);
  return { acknowledged, refusals, reach, stop };
}

export async function expectVerified(url: string) {
  expect((await withDesk(() => verifyTallies(MACHINE_OWNER), url)).discrepancies).toEqual([]);
}

export function expectEachOnce(stored: string[], acknowledged: string[]) {
  const distinct = new Set(stored);
  expect(distinct.size).toBe(stored.length);
  expect(acknowledged.filter((id) => !distinct.has(id))).toEqual([]);
}

export function expectUnavailable({ status, headers, text }: Answer, message: RegExp) {
  expect({ status, text }).toEqual({ status: 503, text: expect.stringMatching(message) });
  expect(headers.get('retry-after')).toMatch(/^\d+$/);
}
