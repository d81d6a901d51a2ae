import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import { PACKAGE_ROOT } from '../db/connection/package-root';
import { DeskError } from '../domain/errors';
import { failures, type Failure } from '../http/error-response';
import { discardUploads } from '../services/import/kept-uploads';
import { discardAbandonedUploads } from '../services/import/upload';
import { sessionSecret } from '../services/access/session-secret';
import { startWatching } from '../services/alerts/watcher';
import { loadLiveDays } from '../services/totals/books';
import { answerWith } from './answer-with';
import { BUSY_ROUTES } from './busy-routes';
import { captureConsole, logFailedSignIns, withRequestId } from './log';
import { answeredWithOutage } from './outage-page';
import { stampHeaders } from './request-headers';
import { Threads } from './threads/threads';
import { wrongMethodRefusal } from './wrong-method';

interface ServerOptions {
  host: string;
  port: number;
  dev: boolean;
  log: Logger;
}

interface RunningServer {
  url: string;
  /** Resolves once the requests in flight have been answered. */
  stop(): Promise<void>;
}

const LIVE_PATH = '/api/v1/live';
const READING_METHODS = new Set<string | undefined>(['GET', 'HEAD', 'OPTIONS']);
const STOP_WAIT_MS = 30_000;

function windUp(response: ServerResponse, path: string): void {
  // Live streams never finish by themselves, and browsers reconnect.
  if (path === LIVE_PATH) response.destroy();
  else if (!response.headersSent) response.setHeader('connection', 'close');
}

export async function startServer({ host, port, dev, log }: ServerOptions): Promise<RunningServer> {
  Object.assign(process.env, { NODE_ENV: dev ? 'development' : 'production', NEXT_TELEMETRY_DISABLED: '1' });
  if (!dev) captureConsole(log);
  logFailedSignIns(log);
  const { default: next } = await import('next');
  // Node's own limit of five minutes would cut off a large upload on a slow line.
  const server = createServer({ requestTimeout: 30 * 60_000, headersTimeout: 60_000 });
  // Next takes every request with an Upgrade header from the server that it is given, and drops all but its own hot
  // reloading. Given an idle one, it leaves Node to answer them as ordinary requests, which Java's client relies on.
  const app = next({ dev, dir: PACKAGE_ROOT, hostname: host, port, httpServer: dev ? server : createServer() });
  await app.prepare();
  await discardAbandonedUploads();
  // Made now, or the first sign-in would have to wait for the desk's lock to store it.
  await sessionSecret();
  // Before listening, so that no request's trade can be taken for the past.
  const watcher = await startWatching((err) => log.warn({ err }, 'looking for alerts failed'));
  const handle = app.getRequestHandler();
  failures.subscribe((failure) => {
    const { requestId, error } = failure as Failure;
    log.error({ requestId, err: error }, 'request failed');
  });

  const inFlight = new Map<ServerResponse, string>();
  /** Node would go on waiting for connections that a browser has opened and never used. */
  function hangUpIfDone(): void {
    if (!server.listening && inFlight.size === 0) server.closeAllConnections();
  }

  server.on('request', (request, response) => {
    const startedAt = performance.now();
    const requestId = stampHeaders(request, response, dev);
    // The query is never logged: it can hold names and searches.
    const path = request.url?.split('?', 1)[0] ?? '';
    inFlight.set(response, path);
    response.on('close', () => {
      inFlight.delete(response);
      const routine = READING_METHODS.has(request.method) && response.statusCode < 400;
      const ms = Math.round(performance.now() - startedAt);
      // A caller that hung up before any answer got no status.
      const status = response.headersSent ? response.statusCode : null;
      log[routine ? 'debug' : 'info']({ requestId, method: request.method, path, status, ms }, 'request');
      hangUpIfDone();
    });
    if (!server.listening) windUp(response, path);
    // In development Next serves everything, so that it reloads.
    const busyRoute = dev ? undefined : BUSY_ROUTES.get(`${request.method} ${path}`);
    const ownHandler = busyRoute ?? wrongMethodRefusal(request.method ?? '', path);
    const isPage = !/^\/(api|_next)\//.test(path);
    void withRequestId(requestId, async () => {
      if (ownHandler) await answerWith(ownHandler, request, response);
      else if (!(isPage && (await answeredWithOutage(response)))) await handle(request, response);
    });
  });

  await once(server.listen(port, host), 'listening').catch(async (cause: NodeJS.ErrnoException) => {
    await watcher.stop();
    throw cause.code === 'EADDRINUSE'
      ? new DeskError('conflict', `Port ${port} is in use. Choose another with --port or PORT.`)
      : cause;
  });

  // In development there is no build for a thread to load.
  const threads = dev ? undefined : Threads.start();
  const stopping = new AbortController();
  const warmedUp = loadLiveDays(stopping.signal).catch((err: unknown) => log.warn({ err }, 'warming up failed'));

  async function stop(): Promise<void> {
    log.info('stopping');
    stopping.abort();
    const closed = once(server.close(), 'close');
    for (const [response, path] of inFlight) windUp(response, path);
    hangUpIfDone();
    setTimeout(() => server.closeAllConnections(), STOP_WAIT_MS).unref();
    await warmedUp;
    if (!dev) await closed;
    await watcher.stop();
    await threads?.stop();
    await discardUploads();
  }

  return { url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`, stop };
}
