import type { ImportEvent, ImportOptions, ImportQuery, ImportReport } from '@/lib/contracts/imports';
import { DeskError, isDeskError } from '@/lib/domain/errors';
import { urlOf } from '@/lib/client/api/api';
import { newKey } from '@/lib/client/api/attempt-keys';
import { shownPersonHeaders } from '@/lib/client/api/shown-person';

export interface UploadProgress {
  step: 'sending' | 'reading';
  /** From 0 to 1, within the step. */
  done: number;
  trades: number;
}

interface UploadOptions {
  onProgress: (progress: UploadProgress) => void;
  signal?: AbortSignal;
  idempotencyKey?: string;
}

const PREVIEW_LOST =
  'The preview did not arrive. Check the connection and try again. If the file has changed, choose it again.';
const RESULT_UNKNOWN =
  'The connection ended before Edgebook answered, so the result is unknown. Look at the import history below: the file was stored whole or not at all.';

/** A plain JSON answer is one line, so it reads like a stream of one event. */
function lastEventIn(text: string): ImportEvent | { cutShort: true } {
  const lines = text.trimEnd();
  try {
    return JSON.parse(lines.slice(lines.lastIndexOf('\n') + 1)) as ImportEvent;
  } catch {
    return { cutShort: true };
  }
}

/** It uses XMLHttpRequest because `fetch` does not report upload progress. */
function send(
  file: Blob | null,
  options: Partial<ImportQuery>,
  { onProgress, signal, idempotencyKey }: UploadOptions,
): Promise<ImportReport> {
  const query = Object.fromEntries(
    Object.entries(options).map(([name, value]) => [name, typeof value === 'object' ? JSON.stringify(value) : value]),
  );
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.upload.onprogress = ({ loaded }) =>
      onProgress({ step: 'sending', done: loaded / Math.max(file?.size ?? 0, 1), trades: 0 });
    request.onprogress = () => {
      const event = lastEventIn(request.responseText);
      if ('progress' in event) onProgress({ step: 'reading', ...event.progress });
    };
    request.onloadend = () => {
      const event = lastEventIn(request.responseText);
      if ('report' in event) resolve(event.report);
      else if ('error' in event) reject(new DeskError(event.error.code, event.error.message, event.error));
      else reject(new DeskError('unavailable', options.dryRun ? PREVIEW_LOST : RESULT_UNKNOWN));
    };
    signal?.addEventListener('abort', () => request.abort());
    request.open('POST', urlOf('POST /api/v1/imports', { query }));
    request.setRequestHeader('accept', 'application/x-ndjson');
    request.setRequestHeader('content-type', 'application/octet-stream');
    for (const [name, value] of Object.entries(shownPersonHeaders())) request.setRequestHeader(name, value);
    // Sending the file is another request than naming the kept copy, so it needs a key of its own.
    if (idempotencyKey) request.setRequestHeader('idempotency-key', `${idempotencyKey}-${file ? 'sent' : 'kept'}`);
    request.send(file);
  });
}

/** A file to preview and import. The server keeps it, so it is sent again only if that copy has gone. */
export class ImportUpload {
  readonly #name = newKey();
  #wasSent = false;

  constructor(private readonly file: Blob) {}

  async run(options: Partial<ImportOptions>, watching: UploadOptions): Promise<ImportReport> {
    if (this.#wasSent) {
      try {
        return await send(null, { ...options, upload: this.#name }, watching);
      } catch (error) {
        if (!isDeskError(error) || error.field !== 'upload' || watching.signal?.aborted) throw error;
      }
    }
    this.#wasSent = true;
    return send(this.file, { ...options, keepAs: this.#name }, watching);
  }
}
