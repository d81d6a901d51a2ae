import { z } from 'zod';
import { errorSchema } from './error';
import { operations, takesKey, type Operation, type Route } from './operations';

type Json = Record<string, unknown>;

function jsonSchema(schema: z.ZodType, io: 'input' | 'output'): z.core.JSONSchema.JSONSchema {
  const { $schema: _dialect, ...described } = z.toJSONSchema(schema, { io });
  return described;
}

function parameters(schema: z.ZodObject | undefined, place: 'path' | 'query'): Json[] {
  if (!schema) return [];
  const { properties = {}, required = [] } = jsonSchema(schema, 'input');
  return Object.entries(properties).map(([name, property]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema: property,
  }));
}

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  description: 'A repeat with the same key stores nothing and gets the same answer. Another request gets 409',
  schema: { type: 'string', maxLength: 255 },
};

const FILE_BODY = { required: true, content: { 'application/octet-stream': {} } };

function describe(route: Route): Json {
  const operation: Operation = operations[route];
  const { summary, params, query, body, response, status = 200, produces = 'application/json' } = operation;
  return {
    summary,
    security: operation.open ? [] : undefined,
    parameters: [
      ...parameters(params, 'path'),
      ...parameters(query, 'query'),
      ...(takesKey(route) ? [IDEMPOTENCY_KEY] : []),
    ],
    requestBody: operation.takesFile
      ? FILE_BODY
      : body && { required: true, content: { 'application/json': { schema: jsonSchema(body, 'input') } } },
    responses: {
      [status]: { description: 'Done', content: { [produces]: { schema: jsonSchema(response, 'output') } } },
      default: { $ref: '#/components/responses/Error' },
    },
  };
}

export function openApiDocument(): Json {
  const paths: Record<string, Json> = {};
  for (const route of Object.keys(operations) as Route[]) {
    const [method = '', path = ''] = route.split(' ');
    (paths[path] ??= {})[method.toLowerCase()] = describe(route);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Edgebook', version: '1' },
    security: [{ token: [] }],
    paths,
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      responses: {
        Error: {
          description: 'Refused or failed',
          content: { 'application/json': { schema: jsonSchema(errorSchema, 'output') } },
        },
      },
    },
  };
}
