import type { ServerResponse } from 'node:http';
import { isDeskError } from '../domain/errors';
import { getDesk } from '../services/desk/desk';

/** Next can answer a failed page only with 500, so pages are not attempted while the database is away. */
export async function answeredWithOutage(response: ServerResponse): Promise<boolean> {
  const failure = await getDesk().then(
    () => undefined,
    (error: unknown) => error,
  );
  if (!isDeskError(failure)) return false;
  const seconds = String(failure.retryAfterSeconds ?? 5);
  response.writeHead(503, {
    'content-type': 'text/html; charset=utf-8',
    'retry-after': seconds,
    'cache-control': 'no-store',
  });
  response.end(`<!doctype html><html lang="en-GB"><title>Edgebook</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<meta http-equiv="refresh" content="${seconds}">
<main style="font: 15px/1.5 system-ui, sans-serif; max-width: 28rem; margin: 20vh auto; padding: 1rem">
<h1 style="font-size: 1.25rem">Edgebook is waiting for its database</h1>
<p>${failure.message} This page will reload by itself.</p></main></html>`);
  return true;
}
