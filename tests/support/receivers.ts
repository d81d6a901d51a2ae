import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { simpleParser, type ParsedMail } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';

const KEY = Buffer.from('thirty-two bytes of a test’s key');
export const WEBHOOK_SECRET = `whsec_${KEY.toString('base64')}`;
/** In both addresses, where an operator's secret would be. */
export const HIDDEN = 'hunter2';

interface Call {
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
}

/** A certificate for `localhost`. */
interface Tls {
  key: Buffer;
  cert: Buffer;
}

/** As the Standard Webhooks specification words it, without its library. */
export function signatureOf({ headers, body }: Call) {
  const signed = `${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`;
  return `v1,${createHmac('sha256', KEY).update(signed).digest('base64')}`;
}

/** An HTTP server on loopback, which ends with the test. Set `answer` to change what it does. */
export async function webhookReceiver(tls?: Tls) {
  const server = tls ? createTlsServer(tls) : createServer();
  server.on('request', async (request, response) => {
    receiver.calls.push({ path: request.url!, headers: request.headers, body: await text(request) });
    receiver.answer(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const receiver = {
    url: `${tls ? 'https://localhost' : 'http://127.0.0.1'}:${(server.address() as AddressInfo).port}/hooks/${HIDDEN}`,
    calls: [] as Call[],
    answer: (response: ServerResponse): unknown => response.end('ok'),
    close: () => void server.close().closeAllConnections(),
  };
  onTestFinished(receiver.close);
  return receiver;
}

/** An SMTP server on loopback that asks for a password. `seen` has every message, whether or not it was accepted. */
export async function mailReceiver(tls?: Tls) {
  const server = new SMTPServer({
    ...tls,
    allowInsecureAuth: !tls,
    disableReverseLookup: true,
    closeTimeout: 1,
    logger: false,
    onAuth: ({ password }, _session, done) =>
      password === HIDDEN ? done(null, { user: 'desk' }) : done(new Error(`${password} is wrong`)),
    onData: async (stream, { envelope }, done) => {
      const to = envelope.rcptTo.map(({ address }) => address);
      receiver.seen.push({ to, mail: await simpleParser(stream) });
      if (receiver.mood === 'accept') done();
      if (receiver.mood === 'refuse') done(Object.assign(new Error(`Not now, ${HIDDEN}`), { responseCode: 451 }));
    },
  });
  // A sender that is killed resets its connection.
  server.on('error', () => undefined);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const receiver = {
    url: `smtp://desk:${HIDDEN}@${tls ? 'localhost' : '127.0.0.1'}:${(server.server.address() as AddressInfo).port}${tls ? '?requireTLS=true' : ''}`,
    seen: [] as { to: string[]; mail: ParsedMail }[],
    mood: 'accept' as 'accept' | 'refuse' | 'hang',
  };
  onTestFinished(() => new Promise<void>((closed) => server.close(closed)));
  return receiver;
}

/** Both receivers, and the settings that point a desk at them. */
export async function receivers(tls?: Tls) {
  const [hook, smtp] = [await webhookReceiver(tls), await mailReceiver(tls)];
  const env = { EDGEBOOK_WEBHOOK_URL: hook.url, EDGEBOOK_WEBHOOK_SECRET: WEBHOOK_SECRET, EDGEBOOK_SMTP_URL: smtp.url };
  return { hook, smtp, env };
}
