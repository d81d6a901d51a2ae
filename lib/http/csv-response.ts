/** In bytes. File systems allow 255 for the whole name. */
const MAX_NAME_BYTES = 200;

/** Keeps letters and digits of any script, so that a name cannot break the header, name a folder or hide its ending. */
function attachmentNamed(name: string): string {
  const words = name.normalize().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const letters = [...['edgebook', ...words].join('-')];
  while (Buffer.byteLength(letters.join('')) > MAX_NAME_BYTES) letters.pop();
  const whole = `${letters.join('')}.csv`;
  const plain = whole
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\w.-]+/g, '_');
  return `attachment; filename="${plain}"${plain === whole ? '' : `; filename*=UTF-8''${encodeURIComponent(whole)}`}`;
}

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
    'content-disposition': attachmentNamed(name),
    'cache-control': 'no-store',
  };
  return new Response(body, { headers });
}
