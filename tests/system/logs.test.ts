import { once } from 'node:events';
import { request } from 'node:http';
import { expect, it } from 'vitest';
import { linkToken } from '../support/api';
import { CLUSTER_PASSWORD } from '../support/cluster';
import { removableDatabase } from '../support/outage';
import { apiClient } from '../support/processes';
import { runSql } from '../support/sql';
import { followLink, logWin, openDesk, PASSWORD, send } from './desk';

it('logs only JSON, with the request id and no secret, even when requests and pages fail', async () => {
  const { url, takeAway, bringBack } = await removableDatabase();
  const { server, token, head, link } = await openDesk({ url, env: { LOG_LEVEL: 'debug' } });
  const signIn = (password: string) =>
    send(server, 'POST /api/v1/session', {}, { email: 'head@example.com', password });

  expect((await send(server, `GET ${link}`)).status).toBe(200);
  const browser = await followLink(server, link);
  const wrong = await signIn('a mistyped password');
  const created = await apiClient(server.url, browser)('POST', '/tokens', { name: 'Feed' });
  const logged = await logWin(server, head);
  takeAway();
  const refused = await signIn(PASSWORD);
  bringBack();
  await runSql(url, 'DROP TABLE "Tally"');
  const failed = await send(server, 'GET /api/v1/leaderboard', browser);
  await send(server, 'GET /', browser);
  await server.stop();

  const { stdout, stderr } = server.output;
  const lines = stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const about = ({ headers }: typeof logged) =>
    lines.filter(({ requestId }) => requestId === headers.get('x-request-id'));
  expect(about(logged)).toMatchObject([{ level: 'info', method: 'POST', path: '/api/v1/trades', status: 201 }]);
  const guess = {
    level: 'warn',
    msg: 'sign-in failed',
    email: 'head@example.com',
    address: '127.0.0.1',
    limited: false,
  };
  expect(about(wrong)).toMatchObject([guess, { status: 401 }]);
  expect(about(refused)).toMatchObject([{ level: 'error' }, { status: 503 }]);
  expect(about(failed)).toMatchObject([{ err: { message: expect.stringContaining('Tally') } }, { status: 500 }]);
  expect(failed.text).toContain(failed.headers.get('x-request-id'));

  const session = /=([^.;]+)/.exec(browser.cookie)![1];
  const secrets = [token, created.token, linkToken(link), session, PASSWORD, 'mistyped', CLUSTER_PASSWORD];
  for (const secret of secrets) expect(stdout + stderr).not.toContain(secret);
});

it.each(['trades', 'imports'])('logs a request to %s that is cut off as unanswered, and as no fault', async (route) => {
  const { server, head } = await openDesk();
  const headers = { ...head, 'content-length': 100, expect: '100-continue' };
  const cutOff = request(`${server.url}/api/v1/${route}`, { method: 'POST', headers }).on('error', () => undefined);
  await once(cutOff, 'continue');
  cutOff.write('{', () => cutOff.destroy());
  await expect.poll(() => server.output.stderr).toContain(`"path":"/api/v1/${route}","status":null`);
  expect((await logWin(server, head)).status).toBe(201);
  await server.stop();
  expect(server.output.stderr).not.toContain('"level":"error"');
});
