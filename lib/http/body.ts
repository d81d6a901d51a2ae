import { parseJson } from '../contracts/error';
import { DeskError, invalid } from '../domain/errors';

const MAX_JSON_BYTES = 64 * 1024;

function refuseCutOff(): never {
  throw invalid('body', 'was cut off before its end');
}

/** The body's bytes. Past the limit it fails, and is never cut short in silence. */
async function* limitedBody(request: Request, maxBytes: number): AsyncGenerator<Uint8Array> {
  const limitInWords = maxBytes < 2 ** 20 ? `${maxBytes / 2 ** 10} KB` : `${maxBytes / 2 ** 20} MB`;
  const tooLarge = (): DeskError =>
    new DeskError('too_large', `body: is larger than ${limitInWords}`, { field: 'body' });
  if (Number(request.headers.get('content-length')) > maxBytes) throw tooLarge();
  const reader = request.body?.getReader();
  const read = async (): Promise<Uint8Array | undefined> => (await reader?.read().catch(refuseCutOff))?.value;
  let size = 0;
  for (let chunk = await read(); chunk; chunk = await read()) {
    if ((size += chunk.length) > maxBytes) throw tooLarge();
    yield chunk;
  }
}

export async function readBytes(request: Request, maxBytes: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of limitedBody(request, maxBytes)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

export async function readJson(request: Request): Promise<unknown> {
  return parseJson(await readBytes(request, MAX_JSON_BYTES));
}

export function readFileBody(request: Request, maxBytes: number): AsyncIterable<Uint8Array> {
  if (request.headers.get('content-type')?.startsWith('multipart/')) {
    throw invalid('body', 'must be the file itself, not a form. With curl, use --data-binary @FILE');
  }
  return limitedBody(request, maxBytes);
}
