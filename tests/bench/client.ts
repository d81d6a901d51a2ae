import { Agent, request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { finished } from 'node:stream/promises';

/** On node:http, since fetch would take a good share of the processor from the server being timed. */
export function benchClient(url: string, credentials: Record<string, string>) {
  const agent = new Agent({ keepAlive: true, timeout: 2000 });
  function open(method: string, path: string, body?: object | string, headers = {}) {
    return new Promise<IncomingMessage>((resolve, reject) =>
      request(`${url}${path}`, { method, headers: { ...credentials, ...headers }, agent }, resolve)
        .on('error', reject)
        .end(typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body)),
    );
  }
  /** The answer's text. Any failure stops the benchmark. */
  async function send(...args: Parameters<typeof open>) {
    const response = await open(...args);
    const answer = await text(response);
    if (response.statusCode! >= 300) throw new Error(`${args[0]} ${args[1]}: ${response.statusCode} ${answer}`);
    return answer;
  }
  const json = async (...args: Parameters<typeof open>) => JSON.parse(await send(...args));
  /** Reads an answer to its last byte without decoding it, which for a long one would take longer than the server. */
  async function download(path: string): Promise<void> {
    const response = await open('GET', path);
    if (response.statusCode! >= 300) throw new Error(`GET ${path}: ${response.statusCode} ${await text(response)}`);
    await finished(response.resume());
  }
  return { url, credentials, open, send, json, download };
}
export type BenchClient = ReturnType<typeof benchClient>;
