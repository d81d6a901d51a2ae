import type { ErrorBody } from '../contracts/error';
import type { ImportEvent, ImportQuery, ImportReport } from '../contracts/imports';
import type { Actor } from '../domain/permissions';
import { MAX_FILE_BYTES, receiveImport, type StartImport } from '../services/import/import-upload';
import { readFileBody } from './body';
import { errorResponse } from './error-response';
import { streamHeaders } from './stream-headers';

const NDJSON = 'application/x-ndjson';

function withProgress(request: Request, start: StartImport): Response {
  const { readable, writable } = new TextEncoderStream();
  const writer = writable.getWriter();
  const send = (event: ImportEvent): void => void writer.write(`${JSON.stringify(event)}\n`).catch(() => undefined);
  send({ progress: { done: 0, trades: 0 } });
  void start({ onProgress: (progress) => send({ progress }), isCancelled: () => request.signal.aborted })
    .then(
      (report) => send({ report }),
      async (error: unknown) => send((await errorResponse(error, request).json()) as ErrorBody),
    )
    .then(() => writer.close())
    .catch(() => undefined);
  return new Response(readable, { headers: streamHeaders(NDJSON) });
}

export async function importResponse(
  request: Request,
  actor: Actor,
  query: ImportQuery,
): Promise<ImportReport | Response> {
  const start = await receiveImport(actor, readFileBody(request, MAX_FILE_BYTES), query);
  return request.headers.get('accept')?.includes(NDJSON)
    ? withProgress(request, start)
    : start({ isCancelled: () => request.signal.aborted });
}
