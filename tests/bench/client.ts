import { Agent, request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';

/** On node:http, since fetch would take a good share of the processor from the server being timed. */
export function benchClient(url: string, token: string) {
  const agent = new Agent({ keepAlive: true, timeout: 2000 });
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  return async (status: number, method: string, path: string, body?: object) => {
    const response = await new Promise<IncomingMessage>((resolve, reject) =>
      request(`${url}${path}`, { method, headers, agent }, resolve).on('error', reject).end(JSON.stringify(body)),
    );
    const answer = await text(response);
    if (response.statusCode !== status) throw new Error(`${method} ${path}: ${response.statusCode} ${answer}`);
    return answer;
  };
}
