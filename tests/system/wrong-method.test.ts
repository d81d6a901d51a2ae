import { expect, it } from 'vitest';
import { openDesk, send } from './desk';

it('names the methods that a path takes when given another', async () => {
  const { server, head } = await openDesk();
  for (const [route, allowed] of [
    ['GET /api/v1/trades/batch', 'POST'],
    ['DELETE /api/v1/trades/7', 'GET'],
    ['PUT /api/v1/strategies/1', 'GET, DELETE, PATCH'],
    ['DELETE /api/v1/series/files', 'POST'],
  ]) {
    const { status, headers, text } = await send(server, route, head);
    expect([route, status, headers.get('allow')]).toEqual([route, 405, allowed]);
    expect(JSON.parse(text).error).toMatchObject({ code: 'wrong_method' });
  }
  expect((await send(server, 'HEAD /api/v1/strategies/1', head)).status).toBe(200);
  expect((await send(server, 'PUT /api/v1/nothing', head)).status).toBe(404);
});
