import { mapInTurns } from '../domain/turns';

/** The JSON of each object that has been sent, since a service may give the same object to many callers. */
const written = new WeakMap<object, Buffer>();

function bytesOf(value: object): Buffer {
  let bytes = written.get(value);
  if (!bytes) written.set(value, (bytes = Buffer.from(JSON.stringify(value))));
  return bytes;
}

function responseOf(bytes: Buffer, status: number): Response {
  // `Response` copies bytes that it is given directly, but passes a stream's on as they are.
  const body = new ReadableStream({
    start: (stream) => {
      stream.enqueue(bytes);
      stream.close();
    },
  });
  return new Response(body, { status, headers: { 'content-type': 'application/json', 'cache-control': 'no-store' } });
}

export function jsonResponse(body: object, status: number = 200): Response {
  return responseOf(bytesOf(body), status);
}

type WithList<Name extends string> = Record<Name, readonly object[]>;

/** The JSON of each item of a list, after a comma. */
const writtenItems = new WeakMap<object, Buffer>();
const writtenLists = new WeakMap<object, Promise<Buffer>>();

function writeItem(item: object): Buffer {
  const bytes = Buffer.from(`,${JSON.stringify(item)}`);
  writtenItems.set(item, bytes);
  return bytes;
}

async function writeList<Name extends string>(body: WithList<Name>, name: Name): Promise<Buffer> {
  const { [name]: items, ...others } = body;
  // With the list last and empty, the text ends in `[]}`, and the items go between the brackets.
  const frame = Buffer.from(JSON.stringify({ ...others, [name]: [] }));
  const parts = await mapInTurns(items, (item) => writtenItems.get(item) ?? writeItem(item));
  // The first item needs no comma.
  if (parts[0]) parts[0] = parts[0].subarray(1);
  return Buffer.concat([frame.subarray(0, -2), ...parts, frame.subarray(-2)]);
}

/** For an answer with a long list under `name`. An item that was in an earlier answer is not written out again. */
export async function listResponse<Name extends string>(body: WithList<Name>, name: Name): Promise<Response> {
  let bytes = writtenLists.get(body);
  if (!bytes) writtenLists.set(body, (bytes = writeList(body, name)));
  return responseOf(await bytes, 200);
}
