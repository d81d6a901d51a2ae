import { readdirSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { GET as unknownRoute } from '../../app/api/[...unknown]/route';
import { operations } from '../../lib/contracts/operations';
import { person } from '../support/api';
import { useFreshDesk } from '../support/database';

useFreshDesk();

const API = fileURLToPath(new URL('../../app/api', import.meta.url));
const ROUTES = Object.keys(operations).sort();

describe('the route files', () => {
  it('serve every operation and nothing else', async () => {
    const served = [];
    for (const file of readdirSync(API, { recursive: true, encoding: 'utf8' })) {
      if (!file.endsWith('route.ts') || file.includes('...unknown')) continue;
      const path = dirname(file).replaceAll(sep, '/').replaceAll('[', '{').replaceAll(']', '}');
      const methods = Object.keys(await import(join(API, file))).filter((name) => /^[A-Z]+$/.test(name));
      served.push(...methods.map((method) => `${method} /api/${path}`));
    }
    expect(served.sort()).toEqual(ROUTES);
  });

  it("answer an unknown path in the API's error shape", async () => {
    const response = unknownRoute(new Request('http://desk.example.com/api/v2/trades'));
    expect(response.status).toBe(404);
    expect(await response.json()).toMatchObject({ error: { code: 'not_found' } });
  });
});

describe('the OpenAPI document', () => {
  const read = async () => (await (await person('viewer')).send('GET /api/v1/openapi.json')).body;

  it('describes every operation, with its path parameters', async () => {
    const { openapi, paths } = await read();
    expect(openapi).toMatch(/^3\.1\./);
    const described = Object.keys(paths).flatMap((path) => Object.keys(paths[path]).map((method) => [method, path]));
    expect(described.map(([method, path]) => `${method.toUpperCase()} ${path}`).sort()).toEqual(ROUTES);
    for (const [method, path] of described.filter(([, path]) => path.includes('{id}'))) {
      expect(paths[path][method].parameters).toContainEqual(
        expect.objectContaining({ name: 'id', in: 'path', required: true }),
      );
    }
  });

  it('tells a script how to log a trade', async () => {
    const { paths } = await read();
    const { requestBody, parameters, responses } = paths['/api/v1/trades'].post;
    expect(requestBody.content['application/json'].schema).toMatchObject({
      required: ['strategy'],
      additionalProperties: false,
      properties: { stage: { enum: ['live', 'paper', 'backtest'] } },
    });
    expect(parameters).toMatchObject([{ name: 'Idempotency-Key', in: 'header' }]);
    expect(Object.keys(responses)).toEqual(['201', 'default']);
    expect(paths['/api/health'].get.security).toEqual([]);
  });

  it('has no reference that leads nowhere', async () => {
    const document = await read();
    const references = [...JSON.stringify(document).matchAll(/"\$ref":"#\/([^"]*)"/g)];
    expect(references.length).toBeGreaterThan(0);
    for (const [, pointer] of references) expect(document).toHaveProperty(pointer.split('/'));
  });
});
