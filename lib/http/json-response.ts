/** A service that gives many callers the same object has it written out once. */
const written = new WeakMap<object, Buffer<ArrayBuffer>>();

export function jsonResponse(body: object, status: number = 200): Response {
  const bytes = written.get(body) ?? Buffer.from(JSON.stringify(body));
  written.set(body, bytes);
  return new Response(bytes, { status, headers: { 'content-type': 'application/json', 'cache-control': 'no-store' } });
}
