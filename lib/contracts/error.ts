import { z } from 'zod';
import { ERROR_CODES, invalid } from '../domain/errors';

export const errorSchema = z.object({
  error: z.object({
    code: z.enum(ERROR_CODES),
    message: z.string(),
    field: z.string().optional().describe('The input at fault; the message then starts with it'),
    details: z.unknown().optional(),
  }),
});
export type ErrorBody = z.infer<typeof errorSchema>;

const KINDS: Record<string, string | undefined> = {
  string: 'a string',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  object: 'a JSON object',
  array: 'a list',
};

/** For a schema with no message of its own. It follows the field's name. */
function inPlainWords(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'is required';
  if (issue.code === 'invalid_type') return `must be ${KINDS[issue.expected] ?? issue.expected}`;
  const unit = issue.origin === 'string' ? ' characters' : '';
  if (issue.code === 'too_small') return `must be at least ${issue.minimum}${unit}`;
  return issue.code === 'too_big' ? `must be at most ${issue.maximum}${unit}` : undefined;
}

export function parseJson(body: Uint8Array): unknown {
  try {
    // No body will do where every field is optional.
    return JSON.parse(new TextDecoder().decode(body) || '{}');
  } catch {
    throw invalid('body', 'is not valid JSON. Look for a stray comma or a missing quote');
  }
}

/** Parses input from outside, naming the first field at fault. */
export function validate<S extends z.ZodType>(schema: S, value: unknown, whole: string = 'body'): z.output<S> {
  const result = schema.safeParse(value, { error: inPlainWords });
  if (result.success) return result.data;
  // A misspelt name is reported first, since it is what makes the right one missing.
  const unknown = result.error.issues.find((issue) => issue.code === 'unrecognized_keys');
  if (unknown) throw invalid(String(unknown.keys[0]).slice(0, 100), 'is not a known field');
  const [issue] = result.error.issues;
  throw invalid(issue?.path.join('.') || whole, issue?.message ?? 'is not valid');
}
