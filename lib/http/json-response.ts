import { gzipSync } from 'node:zlib';

type Bytes = Buffer<ArrayBuffer>;

const MIN_BYTES_TO_COMPRESS = 1024;

/** A service that gives many callers the same object has it written out, and compressed, once. */
const written = new WeakMap<object, { plain: Bytes; gzipped?: Bytes }>();

export function jsonResponse(request: Request, body: object, status: number = 200): Response {
  const forms = written.get(body) ?? { plain: Buffer.from(JSON.stringify(body)) };
  written.set(body, forms);
  const headers: Record<string, string> = { 'content-type': 'application/json', 'cache-control': 'no-store' };
  let bytes = forms.plain;
  // What browsers and HTTP libraries send. Next negotiates anything else.
  if (bytes.length >= MIN_BYTES_TO_COMPRESS && /^gzip(,|$)/.test(request.headers.get('accept-encoding') ?? '')) {
    bytes = forms.gzipped ??= gzipSync(bytes, { level: 1 });
    headers['content-encoding'] = 'gzip';
  }
  headers['content-length'] = String(bytes.length);
  return new Response(bytes, { status, headers });
}
