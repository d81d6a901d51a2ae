/** A download that is made as it is read. A failure breaks the connection, so that half a file cannot look complete. */
export function csvResponse(name: string, text: AsyncIterable<string>, { bom }: { bom: boolean }): Response {
  const encoder = new TextEncoder();
  const pieces = text[Symbol.asyncIterator]();
  const body = new ReadableStream<Uint8Array>({
    start: (stream) => (bom ? stream.enqueue(encoder.encode('\uFEFF')) : undefined),
    pull: async (stream) => {
      const piece = await pieces.next();
      if (piece.done) stream.close();
      else stream.enqueue(encoder.encode(piece.value));
    },
  });
  const headers = {
    'content-type': 'text/csv; charset=utf-8',
    'content-disposition': `attachment; filename="edgebook-${name}.csv"`,
    'cache-control': 'no-store',
  };
  return new Response(body, { headers });
}
