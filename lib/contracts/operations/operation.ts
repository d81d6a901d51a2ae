import { z } from 'zod';

export interface Operation {
  summary: string;
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodType;
  response: z.ZodType;
  status?: 201;
  /** The answer's media type, where it is not JSON. */
  produces?: string;
  /** The request's body is a file's bytes. */
  takesFile?: true;
  /** Its `body` may be long, so the use case reads it, and checks it on another thread. */
  longBody?: true;
  /** Needs no credentials. */
  open?: true;
  /** Its answer holds a token or a link, and so is stored only encrypted. */
  givesSecret?: true;
}

export const csv = { produces: 'text/csv', response: z.string() };
