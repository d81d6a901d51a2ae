import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { apiClient, scratchFolder } from '../support/processes';
import { makeCertificate } from '../support/programs';
import { HIDDEN, receivers, signatureOf } from '../support/receivers';
import { logWin, openDesk, serve, STRATEGY } from './desk';

it('sends, once, what a killed server had stored, though two take its place', async () => {
  const { hook, smtp, env } = await receivers();
  hook.answer = () => undefined;
  smtp.mood = 'hang';
  const { url, server, api, head, token } = await openDesk({ env: { ...env, LOG_LEVEL: 'debug' } });
  await api('PATCH', '/strategies/1', { status: 'paused', reason: 'Under review' });
  await logWin(server, head);
  await expect.poll(() => [hook.calls.length, smtp.seen.length]).toEqual([1, 1]);
  expect(JSON.parse(hook.calls[0].body)).toMatchObject({ type: 'traded-while-stopped', data: { strategy: STRATEGY } });
  // This one waits behind the first, so it is stored and never tried.
  await api('POST', '/deliveries/test');
  expect((await logWin(server, head)).status).toBe(201);
  await server.stop('SIGKILL');

  hook.answer = (response) => response.end();
  smtp.mood = 'accept';
  const successors = await Promise.all([serve(url, env), serve(url, env)]);
  const listed = async (): Promise<{ state: string; messageId: string }[]> =>
    (await apiClient(successors[0].url, token)('GET', '/deliveries')).deliveries;
  await expect.poll(async () => (await listed()).map(({ state }) => state)).toEqual(Array(4).fill('sent'));

  const [untried, , interrupted] = (await listed()).map(({ messageId }) => messageId);
  const expected = [interrupted, interrupted, untried].sort();
  expect(hook.calls.map(({ headers }) => headers['webhook-id']).sort()).toEqual(expected);
  expect(smtp.seen.map(({ mail }) => mail.messageId?.slice(1).split('.')[0]).sort()).toEqual(expected);
  for (const call of hook.calls) expect(call.headers['webhook-signature']).toBe(signatureOf(call));
  for (const { output } of [server, ...successors]) expect(output.stdout + output.stderr).not.toContain(HIDDEN);
});

it('sends over TLS only once the certificate is trusted', async () => {
  const cwd = scratchFolder();
  makeCertificate({ cwd });
  const certificate = join(cwd, 'server.crt');
  const { hook, smtp, env } = await receivers({
    key: readFileSync(join(cwd, 'server.key')),
    cert: readFileSync(certificate),
  });
  const { url, server, api } = await openDesk({ env });
  await api('POST', '/deliveries/test');
  const problems = async () => (await api('GET', '/deliveries')).deliveries.map(({ problem }) => problem);
  await expect.poll(problems).toEqual(Array(2).fill(expect.stringContaining('certificate')));
  await server.stop();
  expect([hook.calls, smtp.seen]).toEqual([[], []]);

  await serve(url, { ...env, NODE_EXTRA_CA_CERTS: certificate });
  await expect.poll(() => [hook.calls.length, smtp.seen.length]).toEqual([1, 1]);
});
