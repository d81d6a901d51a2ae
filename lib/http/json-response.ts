/** A service that gives many callers the same object has it written out once. */
const written = new WeakMap<object, Buffer<ArrayBuffer>>();

function bytesOf(value: object): Buffer<ArrayBuffer> {
  let bytes = written.get(value);
  if (!bytes) written.set(value, (bytes = Buffer.from(JSON.stringify(value))));
  return bytes;
}

export function jsonResponse(body: object, status: number = 200): Response {
  const headers = { 'content-type': 'application/json', 'cache-control': 'no-store' };
  return new Response(bytesOf(body), { status, headers });
}

const COMMA = Buffer.from(',');

/** For a long list in which few items change between answers. Only those are written out again. */
export function listResponse<Name extends string>(body: Record<Name, readonly object[]>, name: Name): Response {
  if (!written.has(body)) {
    const { [name]: items, ...others } = body;
    // With the list last and empty, the text ends in `[]}`, and the items go between the brackets.
    const frame = Buffer.from(JSON.stringify({ ...others, [name]: [] }));
    const parts = items.flatMap((item) => [COMMA, bytesOf(item)]).slice(1);
    written.set(body, Buffer.concat([frame.subarray(0, -2), ...parts, frame.subarray(-2)]));
  }
  return jsonResponse(body);
}
